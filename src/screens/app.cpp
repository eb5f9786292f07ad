#include "screens/app.h"

#include "screens/backup_screen.h"
#include "screens/dropped_file.h"
#include "screens/open_game.h"
#include "screens/title_screen.h"
#include "text/words.h"
#include "ui/theme.h"
#include "view/well_layout.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline screens {
namespace {

/// Waking later than this means a window drag or a suspend, which the game must not catch up on.
constexpr Millis longestDelay{250};

/// The pointer hides over a running game once it has rested for this long.
constexpr Millis pointerRest{1500};
constexpr Millis doubleClickTime{500};

std::string_view headlineKey(Problem::Kind kind) {
    switch (kind) {
    case Problem::Kind::SetAside:
        return "notice.set_aside";
    case Problem::Kind::NewerVersion:
        return "notice.newer_version";
    case Problem::Kind::WrongValue:
        return "notice.wrong_value";
    case Problem::Kind::Busy:
        return "notice.busy";
    case Problem::Kind::Skipped:
        return "notice.skipped";
    case Problem::Kind::Conflict:
        return "notice.conflict";
    case Problem::Kind::NotSaving:
        break;
    }
    return "notice.not_saving";
}

} // namespace

App::App(Launch launch, const Ports& ports) : context_(std::move(launch), ports) {
    if (!ports.speaker.available()) {
        context_.notices.warn(context_.strings("notice.no_audio"), "");
    }
    if (const Launch& asked = context_.launch; asked.mode) {
        const GameChoice choice{asked.ruleset.value_or(context_.classic), *asked.mode};
        play(context_, context_.starter.newGame(choice));
    } else {
        showTitle(context_);
    }
    settle();
    if (!context_.launch.replay.empty()) {
        watchFile(context_, context_.launch.replay);
        settle();
    }
}

void App::update(Millis now) {
    if (quitting()) {
        context_.now = now;
        finishQuitting();
        return;
    }
    if (now - longestDelay > screen().nextDue()) {
        screen().onInterrupt();
    }
    context_.now = now;
    updateRoom(now);
    screen().update();
    if (controls_.repeatDue() <= now) {
        screen().onKey(controls_.repeat(now));
    }
    settle();
}

void App::updateRoom(Millis now) const {
    if (const std::shared_ptr<Room> room = context_.room.lock()) {
        room->update(now);
    }
}

void App::handle(const InputEvent& event) {
    if (quitting()) {
        return;
    }
    std::visit([this](const auto& specific) { this->on(specific); }, event);
    settle();
}

void App::advance(Millis now, const std::vector<InputEvent>& waiting) {
    std::vector<KeyInput> released;
    std::ranges::copy_if(controls_.held(), std::back_inserter(released), [&](const KeyInput& held) {
        return std::ranges::any_of(waiting, [&](const InputEvent& event) { return controls_.releases(event, held); });
    });
    if (!quitting() && !released.empty() && nextDue() <= now) {
        update(std::max(context_.now, nextDue() - Millis(1)));
        // Only the screen is told of these releases early. The events keep their order, which Ctrl shortcuts and D-pad
        // diagonals depend on.
        for (KeyInput input : released) {
            input.edge = Edge::Release;
            controls_.stopHolding(input.device, input.key);
            screen().onKey(input);
        }
    }
    update(now);
    for (const InputEvent& event : waiting) {
        handle(event);
    }
}

void App::draw(Canvas& canvas) const {
    PaletteCanvas skinned(canvas, context_.skinLoader.palette());
    context_.backdrop.draw(skinned, context_.skinLoader.scenery(), context_.settings.aids.reducedMotion);
    if (context_.skinLoader.needsDimming()) {
        skinned.fill({shaft.x - 12, 0, shaft.w + 24, safeArea.h}, theme::shadow.withAlpha(190));
    }
    screen().draw(skinned);
    context_.notices.draw(skinned, screen().showsWell());
}

Millis App::nextDue() const {
    if (quitting() && !done_) {
        return context_.now + Millis(100);
    }
    const Millis pointerDue = screen().running() && pointerHides_ > context_.now ? pointerHides_ : never;
    const Millis networkDue = context_.room.expired() ? never : context_.now + networkPollInterval;
    return std::min({networkDue, screen().nextDue(), context_.notices.nextDue(),
                     maintenanceNotices_.nextDue(context_.now), controls_.repeatDue(), context_.backdrop.nextDue(),
                     pointerDue});
}

void App::on(const KeyEvent& event) {
    const std::optional<KeyInput> input = controls_.interpret(event, context_.now, screen().takesChords());
    if (!input) {
        return;
    }
    if (input->pressed()) {
        context_.device = event.device;
        // A suspend counts as losing the focus, and no event tells that it is over.
        context_.focused = context_.focused || event.device == keyboard;
        context_.strings.useGamepad(event.device != keyboard);
        pointerHides_ = context_.now;
    }
    if (controls_.isAltEnter(*input, screen().playing())) {
        controls_.stopHolding(event.device, event.key);
        runGlobalCommand(Command::FullScreen);
        return;
    }
    // A key that answers a menu has done its job, and must not steer the game that it starts as well.
    if (!screen().playing() && (input->presses(MenuMove::Confirm) || input->presses(MenuMove::Back))) {
        controls_.stopHolding(event.device, event.key);
    }
    const bool screenFirst = screen().takesKey(event.key) || (!screen().playing() && isFixedMenuKey(event.key));
    if (screenFirst || !input->pressed() || !input->command || !runGlobalCommand(*input->command)) {
        screen().onKey(*input);
    }
}

void App::on(const AxesEvent& event) {
    for (const KeyEvent& key : controls_.keysOf(event)) {
        handle(key);
    }
}

void App::on(const PadEvent& event) {
    context_.padsPlugged += event.plugged ? 1 : -1;
    context_.notices.flash(context_.strings(event.plugged ? "notice.pad_in" : "notice.pad_out"), context_.now);
    if (event.plugged) {
        return;
    }
    screen().onPadLost(event.device);
    screen().onInterrupt();
    for (const KeyEvent& release : controls_.releasesOf(event.device)) {
        on(release);
    }
    if (context_.device == event.device) {
        context_.device = keyboard;
        context_.strings.useGamepad(false);
    }
}

void App::on(const UnmappedPad& event) {
    const std::string headline = context_.strings("mapping.unmapped", {printable(event.name, 48)});
    const std::string advice = context_.strings("mapping.add_mapping");
    context_.desktop.log(headline + " " + advice);
    context_.notices.warn(headline, advice);
}

void App::on(const BadPadMappings& event) {
    const std::string file = utf8(event.file.filename());
    const std::string headline = event.lines.empty() ? context_.strings("mapping.unreadable", {file})
                                 : event.lines.size() == 1
                                     ? context_.strings("mapping.bad_line", {file, std::to_string(event.lines.front())})
                                     : context_.strings("mapping.bad_lines", {file, std::to_string(event.lines.front()),
                                                                              std::to_string(event.lines.size())});
    const std::string advice =
        context_.strings(event.lines.empty() ? "mapping.unreadable_help" : "mapping.bad_line_help");
    context_.desktop.log(headline + " " + advice);
    context_.notices.warn(headline, advice);
}

void App::on(const MouseEvent& event) {
    pointerHides_ = context_.now + pointerRest;
    mouseDown_ = event.kind == MouseEvent::Kind::Press || (mouseDown_ && event.kind != MouseEvent::Kind::Release);
    // The rest of a double click must not press whatever the next screen has in the same place.
    if (!event.doubled || context_.now >= doubleClickEnds_) {
        screen().onMouse(event);
    }
}

void App::on(const FileDropped& event) {
    if (!context_.room.expired()) {
        context_.refuse("notice.skipped", {"net.no_files"});
        return;
    }
    screen().onInterrupt();
    openDroppedFile(context_, event.file);
}

void App::on(FocusLost) {
    context_.focused = false;
    controls_.forgetKeyboard();
    mouseDown_ = false;
    screen().onInterrupt();
}

void App::on(CloseRequested) {
    context_.navigator.quit();
}

bool App::runGlobalCommand(Command command) {
    switch (command) {
    case Command::Mute:
        context_.settings.muted = !context_.settings.muted;
        context_.commitSettings();
        context_.notices.flash(context_.strings(context_.settings.muted ? "sound.off" : "sound.on"), context_.now);
        return true;
    case Command::VolumeDown:
    case Command::VolumeUp:
        changeVolume(command == Command::VolumeUp ? 10 : -10);
        return true;
    case Command::NextTrack:
        context_.playlist.playAnother();
        return true;
    case Command::FullScreen:
        context_.settings.window.fullScreen = !context_.settings.window.fullScreen;
        context_.commitSettings();
        return true;
    default:
        return false;
    }
}

void App::changeVolume(int step) {
    Settings& settings = context_.settings;
    settings.musicVolume = std::clamp(settings.musicVolume + step, 0, 100);
    settings.effectsVolume = std::clamp(settings.effectsVolume + step, 0, 100);
    settings.muted = false;
    context_.commitSettings();
    context_.notices.flash(context_.strings("sound.volume", {std::to_string(settings.musicVolume)}), context_.now);
}

void App::settle() {
    const bool newScreen = context_.navigator.settle();
    if (newScreen && mouseDown_) {
        doubleClickEnds_ = context_.now + doubleClickTime;
    }
    if (newScreen || screen().playing()) {
        controls_.stopRepeating();
    }
    for (const KeyInput& input : controls_.held()) {
        screen().onHeldKey(input);
    }
    const std::optional<int> depth = screen().sceneryDepth();
    context_.backdrop.update(context_.now, depth && context_.decorates() && !context_.skinLoader.scenery().empty(),
                             depth.value_or(0));
    updateDesktop();
    context_.playlist.update(context_.problems);
    const bool busy = screen().playing() || mouseDown_ || controls_.repeatDue() != never;
    if (quitting() || !busy) {
        context_.saveChangedSettings();
    }
    if (quitting()) {
        finishQuitting();
        return;
    }
    reportProblems();
    if (maintenanceNotices_.update(context_.navigator.quitting(), screen().offersBackup())) {
        screen().onGamesChanged();
    }
    offerBackup();
    context_.notices.update(context_.now);
}

void App::finishQuitting() {
    done_ = done_ || context_.games.flushPatiently();
    reportProblems();
    maintenanceNotices_.update(true, false);
    context_.notices.update(context_.now);
}

void App::updateDesktop() {
    Desktop& desktop = context_.desktop;
    desktop.blockScreensaver(screen().running());
    desktop.showPointer(!screen().running() || mouseDown_ || context_.now < pointerHides_);
    if (desktop.maximised() != context_.settings.window.maximised) {
        context_.settings.window.maximised = desktop.maximised();
        context_.commitSettings();
    }
}

void App::offerBackup() {
    if (const auto offer = context_.games.maintenance().offer(); offer && screen().offersBackup()) {
        context_.notices.withdraw(context_.strings("backup.waiting"));
        context_.navigator.open(std::make_unique<BackupScreen>(context_, *offer));
        context_.navigator.settle();
    }
}

void App::reportProblems() {
    std::ranges::move(context_.games.takeProblems(), std::back_inserter(context_.problems));
    for (const Problem& problem : std::exchange(context_.problems, {})) {
        if (std::ranges::find(reported_, problem) == reported_.end()) {
            reported_.push_back(problem);
            const std::string headline = context_.strings(headlineKey(problem.kind));
            const std::string detail = context_.strings.describe(problem.detail);
            context_.desktop.log(joined({headline, detail}, " "));
            context_.notices.warn(headline, detail);
        }
    }
}

} // namespace deepwell::inline screens
