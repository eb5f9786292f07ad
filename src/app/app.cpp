#include "app/app.h"

#include "app/screens/play_screen.h"
#include "app/screens/title_screen.h"

#include <algorithm>
#include <utility>

namespace deepwell {
namespace {

/// Waking later than this means a window drag or a suspend, which the game must not catch up on.
constexpr Millis longestDelay{250};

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
    case Problem::Kind::NotSaving:
        break;
    }
    return "notice.not_saving";
}

} // namespace

App::App(Launch launch, Speaker& speaker, Desktop& desktop) : context_(std::move(launch), speaker, desktop) {
    if (!speaker.available()) {
        context_.notices.warn(context_.strings("notice.no_audio"), "");
    }
    context_.jukebox.playAnother();
    if (const Launch& asked = context_.launch; asked.mode) {
        const GameChoice choice{asked.ruleset.value_or(context_.classic), *asked.mode};
        context_.navigator.show(std::make_unique<PlayScreen>(context_, choice));
    } else {
        context_.navigator.show(std::make_unique<TitleScreen>(context_));
    }
    settle();
}

void App::update(Millis now) {
    if (now - longestDelay > screen().nextDue()) {
        screen().onInterrupt();
    }
    context_.now = now;
    screen().update();
    settle();
}

void App::handle(const InputEvent& event) {
    std::visit([this](const auto& specific) { this->on(specific); }, event);
    settle();
}

void App::draw(Canvas& canvas) const {
    canvas.picture(Picture::Background, wholeCanvas, {0, 0}, {});
    screen().draw(canvas);
    context_.notices.draw(canvas);
}

Millis App::nextDue() const {
    return std::min(screen().nextDue(), context_.notices.nextDue());
}

void App::on(const KeyEvent& event) {
    // A key that is down can't be pressed again, so the system's own repeats never count.
    const bool changed =
        event.edge == Edge::Press ? keysDown_.insert(event.key).second : keysDown_.erase(event.key) > 0;
    if (!changed) {
        return;
    }
    const bool chord =
        event.edge == Edge::Press && (keysDown_.contains(Key::LeftCtrl) || keysDown_.contains(Key::RightCtrl));
    const KeyInput input = chord ? KeyInput{.key = event.key, .edge = event.edge, .chord = true} : interpret(event);
    if (input.edge == Edge::Release || !input.command || screen().typing() || !runGlobalCommand(*input.command)) {
        screen().onKey(input);
    }
}

void App::on(const MouseEvent& event) {
    screen().onMouse(event);
}

void App::on(FocusLost) {
    keysDown_.clear();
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
        context_.jukebox.playAnother();
        return true;
    case Command::FullScreen:
        context_.desktop.toggleFullScreen();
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
    context_.navigator.settle();
    if (done() || !screen().playing()) {
        context_.saveChangedSettings();
    }
    if (done()) {
        context_.games.flushPatiently(context_.problems);
    }
    reportProblems();
    context_.notices.update(context_.now);
}

void App::reportProblems() {
    for (const Problem& problem : std::exchange(context_.problems, {})) {
        if (std::ranges::find(reported_, problem) == reported_.end()) {
            reported_.push_back(problem);
            const std::string headline = context_.strings(headlineKey(problem.kind));
            context_.desktop.log(headline + " " + problem.detail);
            context_.notices.warn(headline, problem.detail);
        }
    }
}

} // namespace deepwell
