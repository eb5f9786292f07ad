#include "screens/settings_screen.h"

#include "screens/parts/setting_rows.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/key_help.h"
#include "view/sound/game_sounds.h"
#include "view/well_view.h"

#include <algorithm>

namespace deepwell::inline screens {

namespace {

constexpr Rect settingRowsArea{204, pageBody.y, pageBody.right() - 212, 13 * Menu::rowHeight};
constexpr Rect besideRows{608, pageBody.y + 4, 138, 280};
constexpr Rect helpArea{pageBody.x, pageBody.bottom() - 3 * lineHeight, pageBody.w, 3 * lineHeight};

/// Returns the ruleset with a well small enough for the sample to show its tiles at their true size.
Ruleset narrowed(Ruleset ruleset) {
    Rules rules = *ruleset.rules;
    rules.width = 6;
    rules.height = 13;
    rules.spawnColumn = middleColumn;
    ruleset.rules = std::make_shared<const Rules>(rules);
    return ruleset;
}

Game everyColour(const Ruleset& ruleset) {
    Well well = ruleset.rules->emptyWell();
    for (int cell = 0; cell < 3 * greyCell; ++cell) {
        well.set({cell % 5, cell / 5}, static_cast<Colour>(1 + cell / 3));
    }
    return Game({.rules = ruleset.rules, .mode = {.start = {.board = well}}});
}

bool showsSample(SettingsPage page) {
    return page == SettingsPage::Look || page == SettingsPage::Access;
}

} // namespace

SettingsScreen::SettingsScreen(Context& context)
    : context_(context),
      editor_(context.settings, context.strings, context.desktop, [&context] { context.commitSettings(); }),
      trial_(context.catalogue, context.classic, context.settings, context.starter.nextSeed()),
      small_(narrowed(context.classic)), sample_(everyColour(small_)),
      pages_({pageBody.x, pageBody.y, 140, settingRowsArea.h}),
      menu_(
          context.speaker, settingRowsArea, [this] { return rows(); }, Menu::Style::Form),
      buttons_(pageButtons(1), [this] { return std::vector<Button>{context_.backButton()}; }) {
    context.choices.skins = context.skinLoader.skins();
    pages_.reset(settingsPageNames.size(), context.cursors.settingsPage);
    fitMenuToPage();
}

std::vector<MenuRow> SettingsScreen::rows() {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows = context_.settingRows().onPage(page());
    if (page() == SettingsPage::General) {
        rows.push_back({.label = strings("settings.open_folder"),
                        .activate = [this] { openFolder(); },
                        .help = utf8(context_.playerFolder)});
    } else if (page() == SettingsPage::Sound) {
        rows.push_back(songRow());
    } else if (page() == SettingsPage::Handling) {
        rows.push_back({.label = strings("settings.try"),
                        .activate = [this] { trial_.start(context_.now); },
                        .help = strings("settings.try_help")});
    }
    std::ranges::move(editor_.rows(page(), context_.now), std::back_inserter(rows));
    return rows;
}

MenuRow SettingsScreen::songRow() {
    const Strings& strings = context_.strings;
    const std::string& track = context_.settings.track;
    const auto choose = [this](int step) {
        std::vector<std::string> names = context_.playlist.names();
        names.emplace(names.begin());
        const auto place = std::ranges::find(names, context_.settings.track) - names.begin();
        context_.settings.track = names[(place + step + std::ssize(names)) % std::ssize(names)];
        context_.commitSettings();
    };
    return {.label = strings("setting.track.name"),
            .value = track.empty() ? strings("setting.track.random")
                                   : strings.translated("track." + track, printable(track, 100)),
            .adjust = choose,
            .help = strings("setting.track.help")};
}

void SettingsScreen::onKey(const KeyInput& input) {
    if (editor_.asking()) {
        editor_.onKey(input, context_.now);
    } else if (trial_.running()) {
        trial_.onKey(input);
        update();
    } else if (!inRows_) {
        onKeyInList(input);
    } else if (input.presses(MenuMove::Back) || (input.presses(MenuMove::Left) && !menu_.selectedRow().adjust)) {
        inRows_ = false;
        context_.speaker.play(Sound::MenuMove);
    } else {
        menu_.onKey(input);
    }
}

void SettingsScreen::onKeyInList(const KeyInput& input) {
    menu_.ignorePointer();
    if (input.vertical() != 0) {
        pages_.step(input.vertical());
        onNewPage();
    } else if (input.presses(MenuMove::Right) || input.presses(MenuMove::Confirm)) {
        inRows_ = true;
        context_.speaker.play(Sound::MenuSelect);
    } else if (input.presses(MenuMove::Back)) {
        context_.navigator.back();
    }
}

void SettingsScreen::onMouse(const MouseEvent& event) {
    if (editor_.asking()) {
        if (event.kind == MouseEvent::Kind::Press) {
            editor_.cancel();
        }
        return;
    }
    if (event.kind == MouseEvent::Kind::Press) {
        trial_.stop();
    }
    buttons_.onMouse(event);
    if (pages_.onMouse(event)) {
        inRows_ = false;
        onNewPage();
    } else if (menu_.onMouse(event)) {
        inRows_ = true;
    }
}

void SettingsScreen::onInterrupt() {
    editor_.cancel();
    trial_.stop();
}

void SettingsScreen::update() {
    playSounds(context_.speaker, trial_.update(context_.now), Look());
    if (editor_.expires() <= context_.now) {
        editor_.cancel();
    }
}

void SettingsScreen::fitMenuToPage() {
    Rect area = settingRowsArea;
    area.w = page() == SettingsPage::Handling || showsSample(page()) ? besideRows.x - 12 - area.x : area.w;
    menu_.resize(area);
}

void SettingsScreen::onNewPage() {
    onInterrupt();
    fitMenuToPage();
    menu_.select(0);
    context_.speaker.play(Sound::MenuMove);
}

void SettingsScreen::openFolder() {
    if (context_.playerFolder.empty() || !context_.desktop.openFolder(context_.playerFolder)) {
        context_.notices.flash(context_.strings("settings.cannot_open"), context_.now, utf8(context_.playerFolder));
    }
}

void SettingsScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    drawPage(canvas, strings("settings.heading"), strings(trial_.running() ? "settings.try_keys" : "settings.keys"));
    std::vector<ListItem> names;
    names.reserve(settingsPageNames.size());
    for (const std::string_view name : settingsPageNames) {
        names.push_back({strings("page." + std::string(name))});
    }
    pages_.draw(canvas, names, !inRows_);
    menu_.draw(canvas, inRows_ && !trial_.running());
    if (page() == SettingsPage::Handling) {
        trial_.draw(canvas, besideRows);
    } else if (showsSample(page())) {
        drawSample(canvas);
    }
    canvas.fill({helpArea.x, helpArea.y - 8, helpArea.w, 2}, theme::edge);
    if (inRows_ || menu_.pointedRow()) {
        drawParagraph(canvas, menu_.help(), helpArea, {theme::faint});
    } else if (page() == SettingsPage::Gamepad) {
        drawParagraph(canvas, strings("settings.pads", {std::to_string(context_.padsPlugged)}), helpArea,
                      {theme::faint});
    }
    buttons_.draw(canvas);
    editor_.draw(canvas);
}

void SettingsScreen::drawSample(Canvas& canvas) const {
    drawPlate(canvas, besideRows);
    drawStillWell(canvas, sample_, {small_.look, WellLayout(small_, besideRows.inset(8)), context_.settings.aids});
}

} // namespace deepwell::inline screens
