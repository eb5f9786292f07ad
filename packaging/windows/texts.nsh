; The installer follows the language of Windows. The first here is the fallback.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend

!insertmacro Text GameName "Deepwell" "深井方块"
!insertmacro Text FullName "Deepwell" "深井方块 Deepwell"
!insertmacro Text Summary "A retro falling-block game" "复古的下落方块游戏"
!insertmacro Text Welcome \
    "Deepwell is a retro falling-block game. It works offline and has no accounts.$\n$\n\
    It is installed for you alone and needs no administrator rights. \
    If you have an older version, your scores and settings are kept." \
    "深井方块是一款复古的下落方块游戏，无需联网，也无需账号。$\n$\n\
    游戏只为当前用户安装，不需要管理员权限。如果已装有旧版本，你的成绩和设置都会保留。"
!insertmacro Text LicenseNote \
    "Deepwell is free software. The licences of the libraries and the font that it uses \
    are installed with it, in the folder licenses." \
    "深井方块是自由软件。所用程序库和字体的许可证会一并安装到 licenses 文件夹中。"
!insertmacro Text ReplayType "Deepwell replay" "深井方块录像"
!insertmacro Text OldFilesStay \
    "The older version could not be removed first, so some of its files may stay." \
    "未能先卸载旧版本，它的部分文件可能会保留。"
!insertmacro Text RunNow "Run now" "立即运行"
!insertmacro Text DataIsKept \
    "Deepwell will be removed from this folder. Your scores and settings are kept." \
    "将从以下文件夹中卸载深井方块。你的成绩和设置都会保留。"
!insertmacro Text StillRunning \
    "Deepwell is running, or its files are read-only. Close it, then choose Retry." \
    "深井方块正在运行，或其文件为只读。请先关闭游戏，再选择“重试”。"
!insertmacro Text CannotWrite \
    "You cannot write to $INSTDIR.$\nChoose a folder of your own." \
    "无法写入 $INSTDIR。$\n请选择一个你有权限的文件夹。"
