#include "app/screens/play_screen.h"

#include "app/play/game_sounds.h"
#include "app/play/overlays.h"
#include "app/screens/choose_screen.h"
#include "app/screens/title_screen.h"
#include "app/ui/key_help.h"

#include "app/screens/settings_screen.h"
#include <algorithm>
#include <utility>

namespace deepwell {
namespace {

constexpr Millis restartHoldTime{500};

/// A key that answers the results may be a game key too, which a player who is losing goes on pressing.
constexpr Millis resultsGrace{700};

} // namespace

PlayScreen::PlayScreen(Context& context, GameChoice choice)
    : context_(context), choice_(std::move(choice)), recordKey_(recordKeyOf(choice_, context.desktop.calendarTime())),
      setup_(makeSetup()), session_(setup_, context.now, context.settings.gameSpeed),
      view_(context, choice_.ruleset, session_.elapsed()), record_(context.recordOf(choice_)),
      pauseMenu_(context.speaker, pauseMenuArea, [this] { return pauseRows(); }),
      buttons_(view_.buttonsArea(), [this] { return buttons(); }) {
    if (choice_.mode.sandbox) {
        practice_.emplace(context_, session_, view_.layout(), view_.leftColumn());
    }
    followEvents();
}

GameSetup PlayScreen::makeSetup() {
    GameSetup setup = choice_.setup(context_.seedForGame(), context_.desktop.calendarTime());
    setup.handling = context_.settings.handling;
    setup.countdown = choice_.mode.timed ? 3 * countdownStep : Millis(0);
    return setup;
}

std::vector<MenuRow> PlayScreen::pauseRows() {
    const Strings& strings = context_.strings;
    return {
        {strings("pause.resume"), [this] { resume(); }},
        {strings("pause.restart"), [this] { restart(); }},
        {strings("settings.heading"), [this] { context_.navigator.open(std::make_unique<SettingsScreen>(context_)); }},
        {strings("title.more"), [this] { context_.navigator.show(std::make_unique<ChooseScreen>(context_)); }},
        {strings("pause.leave"), [this] { leave(); }},
        {strings("menu.quit"), [this] { context_.navigator.quit(); }}};
}

std::vector<Button> PlayScreen::buttons() {
    const Strings& strings = context_.strings;

    return {{strings(session_.paused() ? "pause.resume" : "button.start"), [this] { over() ? restart() : resume(); },
             !playing()},
            {strings("button.pause"), [this] { pause(); }, playing()},
            {strings("button.quit"), [this] { context_.navigator.quit(); }}};
}

void PlayScreen::onKey(const KeyInput& input) {
    if (over()) {
        if (input.command && actionOf(*input.command) && session_.elapsed() < session_.game().now() + resultsGrace) {
            return;
        }
        if (input.presses(MenuMove::Confirm)) {
            restart();
        } else if (input.presses(MenuMove::Back)) {
            leave();
        }
    } else if (!session_.paused()) {
        onKeyInPlay(input);
    } else {
        onKeyInPause(input);
    }
}

void PlayScreen::onKeyInPause(const KeyInput& input) {
    if (input.presses(MenuMove::Back) || (input.presses(Command::Pause) && !input.menuMove)) {
        resume();
    } else {
        pauseMenu_.onKey(input);
    }
}

void PlayScreen::onKeyInPlay(const KeyInput& input) {
    if (practice_ && practice_->onKey(input)) {
        return;
    }
    if (input.presses(Command::Pause)) {
        pause();
    } else if (input.presses(Command::Restart) && choice_.mode.timed) {
        restart();
    } else if (input.command == Command::Restart) {
        restartDue_ = input.edge == Edge::Press ? context_.now + restartHoldTime : never;
    } else {
        session_.onKey(input);
    }
    followEvents();
}

void PlayScreen::onMouse(const MouseEvent& event) {
    if (buttons_.onMouse(event)) {
        return;
    }
    if (session_.paused()) {
        pauseMenu_.onMouse(event);
    } else if (practice_) {
        practice_->onMouse(event);
    }
}

void PlayScreen::update() {
    session_.update(context_.now);

    followEvents();
    if (restartDue_ <= context_.now) {
        restart();
    }
}

Millis PlayScreen::nextDue() const {
    const Millis rest = restartDue_ != never ? frameTime : view_.restsFor(session_.game());
    return std::min(session_.nextDue(), session_.paused() || rest == never ? never : context_.now + rest);
}

void PlayScreen::draw(Canvas& canvas) const {
    const Game& game = session_.game();
    view_.draw(canvas, game, record_, practice_ ? practice_->panels() : std::vector{musicPanel(context_)},
               {keyHelpPanel(context_, game)});
    buttons_.draw(canvas);
    if (practice_) {
        practice_->drawPrompt(canvas);
    }
    if (over()) {
        drawResults(canvas, context_.strings, view_.layout(), game, choice_.ruleset.look, beatsRecord());
    } else if (session_.paused()) {
        drawPauseOverlay(canvas, context_.strings, view_.layout());
        pauseMenu_.draw(canvas);
    } else if (restartDue_ != never) {
        const std::chrono::duration<double> left = restartDue_ - context_.now;
        drawRestartBar(canvas, context_.strings, 1 - left / restartHoldTime);
    }
}

void PlayScreen::followEvents() {
    const EventLog events = session_.takeEvents();
    playSounds(context_.speaker, events);
    if (context_.settings.rumble && context_.device != keyboard) {
        playRumble(context_.desktop, context_.device, events);
    }
    view_.follow(events, session_.elapsed());
    if (const int count = countdownAt(session_.elapsed()); count != std::exchange(counted_, count)) {
        context_.speaker.play(count > 0 ? Sound::Tick : Sound::Start);
    }
    if (over() && !stored_) {
        restartDue_ = never;
        const bool won = session_.game().ending() == Ending::GoalReached;
        context_.speaker.play(beatsRecord() ? Sound::Record : won ? Sound::Level : Sound::GameOver);
        store();
    }
}

bool PlayScreen::beatsRecord() const {
    const std::optional<std::int64_t> result = session_.game().result();
    return result > 0 && (!record_ || meritOf(*result, choice_.mode) > meritOf(*record_, choice_.mode));
}

void PlayScreen::onLeave() {
    // The panel has shown this score as the best, so it must not vanish with a game that is given up.
    if (!stored_ && choice_.mode.measure == Measure::Score && beatsRecord()) {
        store();
    }
}

void PlayScreen::store() {
    const Game& game = session_.game();
    const std::optional<std::int64_t> result = game.result();
    context_.games.add({recordKey_, context_.desktop.calendarTime(), setup_.seed, game.tally(), game.now(),
                        session_.slowest(), result ? std::optional(meritOf(*result, choice_.mode)) : std::nullopt},
                       context_.problems);
    stored_ = true;
}

void PlayScreen::pause() {
    if (practice_) {
        practice_->cancel();
    }
    if (playing()) {
        session_.pause();
        restartDue_ = never;
        pauseMenu_.select(0);
    }
}

void PlayScreen::resume() {
    session_.resume(context_.now, context_.settings);
}

void PlayScreen::restart() {
    onLeave(); // The new screen reads the record.
    if (over()) {
        context_.jukebox.playAnother();
    }
    context_.navigator.show(std::make_unique<PlayScreen>(context_, choice_));
}

void PlayScreen::leave() {
    context_.navigator.show(std::make_unique<TitleScreen>(context_));
}

} // namespace deepwell
