<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-deepwell-replay">
    <comment>Deepwell replay</comment>
    <comment xml:lang="zh_CN">深井方块录像</comment>
    <icon name="deepwell"/>
    <glob pattern="*.dwr"/>
    <magic priority="50"><match type="string" offset="0" value="DWR\x1A"/></magic>
  </mime-type>
</mime-info>
