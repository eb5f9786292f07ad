#include "app/screens/play_screen.h"

#include "app/play/game_sounds.h"
#include "app/play/overlays.h"
#include "app/screens/choose_screen.h"
#include "app/screens/coach_screen.h"
#include "app/screens/settings_screen.h"
#include "app/screens/title_screen.h"
#include "app/ui/key_help.h"
#include <algorithm>
#include <utility>

namespace deepwell {

namespace {

constexpr Millis restartHoldTime{500};

/// A key that answers the results may be a game key too, which a player who is losing goes on pressing.
constexpr Millis resultsGrace{700};

} // namespace

PlayScreen::PlayScreen(Context& context, GameStart start)
    : context_(context), session_(std::move(start.recording)),
      keeper_(context, session_.recording(), std::move(start.claim)),
      view_(context, session_.recording().ruleset(), session_.elapsed()), record_(std::move(start.record)),
      awaitingKey_(start.opening == GameStart::Opening::AtFirstKey),
      pauseMenu_(context.speaker, pauseMenuArea, [this] { return pauseRows(); }),
      buttons_(view_.buttonsArea(), [this] { return buttons(); }) {
    if (game().mode().sandbox) {
        practice_.emplace(context_, session_, view_.layout(), view_.leftColumn());
    }
    if (record_ && record_->replay) {
        race_.emplace(record_->replay);
    }
    if (start.opening == GameStart::Opening::Running) {
        resume();
    } else {
        view_.jumpTo(session_.elapsed());
    }
    followEvents();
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
    const auto pauseOrLeave = [this] { over() ? leave() : pause(); };
    return {{strings(session_.paused() ? "pause.resume" : "button.start"), [this] { over() ? restart() : resume(); },
             over() || session_.paused()},
            {strings(over() ? "button.back" : "button.pause"), pauseOrLeave, over() || playing()},
            {strings("button.quit"), [this] { context_.navigator.quit(); }}};
}

void PlayScreen::onKey(const KeyInput& input) {
    if (over()) {
        onKeyAtEnd(input);
    } else if (playing()) {
        onKeyInPlay(input);
    } else {
        onKeyInPause(input);
    }
}

void PlayScreen::onKeyInPlay(const KeyInput& input) {
    if (awaitingKey_ && input.pressed() && input.command && actionOf(*input.command)) {
        resume();
    }
    if (practice_ && practice_->onKey(input)) {
        return;
    }
    assistant_.onKey(input);
    if (input.presses(Command::Pause)) {
        pause();
    } else if (input.presses(Command::Restart) && game().mode().timed) {
        restart();
    } else if (input.command == Command::Restart) {
        restartDue_ = input.edge == Edge::Press ? context_.now + restartHoldTime : never;
    } else {
        session_.onKey(input);
    }
    followEvents();
}

void PlayScreen::onKeyInPause(const KeyInput& input) {
    if (input.presses(MenuMove::Back) || (input.presses(Command::Pause) && !input.menuMove)) {
        resume();
    } else {
        pauseMenu_.onKey(input);
    }
}

void PlayScreen::onKeyAtEnd(const KeyInput& input) {
    if (input.command && actionOf(*input.command) && session_.elapsed() < game().now() + resultsGrace) {
        return;
    }
    if (input.presses(MenuMove::Confirm)) {
        restart();
    } else if (input.presses(MenuMove::Back)) {
        leave();
    } else if (asksForCoach(input)) {
        openCoach();
    }
}

void PlayScreen::onMouse(const MouseEvent& event) {
    if (buttons_.onMouse(event)) {
        return;
    }
    if (over()) {
        if (event.kind == MouseEvent::Kind::Press && coachButton.contains(event.at)) {
            openCoach();
        }
    } else if (!playing()) {
        pauseMenu_.onMouse(event);
    } else if (practice_) {
        practice_->onMouse(event);
    }
}

void PlayScreen::update() {
    session_.update(context_.now);
    followEvents();
    if (!session_.paused() && keeper_.due() <= context_.now) {
        keeper_.save();
    }
    if (restartDue_ <= context_.now) {
        restart();
    }
}

Millis PlayScreen::nextDue() const {
    if (session_.paused()) {
        return std::min(restartDue_, assistant_.nextDue());
    }
    const Millis rest = restartDue_ != never
                            ? frameTime
                            : std::min(view_.restsFor(game()), racing() && !over() ? 2 * frameTime : never);
    return std::min(
        {session_.nextDue(), keeper_.due(), assistant_.nextDue(), rest == never ? never : context_.now + rest});
}

void PlayScreen::draw(Canvas& canvas) const {
    // A score shows as the best once it is; a time only when the game is over.
    const bool showsOwn = isRecord() && (game().mode().measure == Measure::Score || over());
    view_.draw(canvas, game(), showsOwn ? game().result() : recordResult().value_or(0),
               practice_ ? practice_->panels() : std::vector{assistant_.panel().value_or(musicPanel(context_))},
               {awaitingKey_ ? textPanel(context_.strings("viewer.your_turn"), 3, theme::accent)
                : racing()   ? race_->panel(context_, game())
                             : keyHelpPanel(context_, game())});
    assistant_.drawHint(canvas, view_.layout());
    buttons_.draw(canvas);
    drawOverlay(canvas);
}

void PlayScreen::drawOverlay(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    if (over()) {
        drawResults(canvas, strings, view_.layout(), session_.recording(), recordResult());
    } else if (!playing()) {
        drawPauseOverlay(canvas, strings, view_.layout());
        pauseMenu_.draw(canvas);
    } else if (restartDue_ != never) {
        const std::chrono::duration<double> left = restartDue_ - context_.now;
        drawRestartBar(canvas, strings, 1 - left / restartHoldTime);
    } else if (takesAllKeys()) {
        practice_->drawPrompt(canvas);
    }
}

void PlayScreen::followEvents() {
    const EventLog events = session_.takeEvents();
    playSounds(context_.speaker, events);
    if (context_.settings.rumble && context_.device != keyboard) {
        playRumble(context_.desktop, context_.device, events);
    }
    view_.follow(events, session_.elapsed());
    assistant_.follow(events);
    if (race_) {
        race_->follow(game().now());
    }
    if (const int count = countdownAt(session_.elapsed()); count != std::exchange(counted_, count)) {
        context_.speaker.play(count > 0 ? Sound::Tick : Sound::Start);
    }
    if (over() && keeper_.due() != never) {
        restartDue_ = never;
        const bool won = game().ending() == Ending::GoalReached;
        context_.speaker.play(isRecord() ? Sound::Record : won ? Sound::Level : Sound::GameOver);
        keeper_.save();
    }
}

void PlayScreen::pause() {
    if (practice_) {
        practice_->cancel();
    }
    if (playing()) {
        session_.pause();
        keeper_.save();
        awaitingKey_ = false;
        restartDue_ = never;
        pauseMenu_.select(0);
    }
}

void PlayScreen::resume() {
    awaitingKey_ = false;
    session_.resume(context_.now, context_.settings);
    keeper_.onResume();
}

void PlayScreen::openCoach() {
    context_.navigator.open(std::make_unique<CoachScreen>(context_, Timeline(session_.recording().replay())));
}

void PlayScreen::restart() {
    keeper_.giveUp();
    if (over()) {
        context_.jukebox.playAnother();
    }
    const auto replay = std::make_shared<const Replay>(session_.recording().replay());
    const bool kept = isRecord() && game().tally().pieces > 0;
    const std::optional<Record> record =
        kept ? Record{*game().result(), game().mode().isRace() ? replay : nullptr} : record_;
    context_.navigator.show(std::make_unique<PlayScreen>(context_, nextGame(context_, *replay, record)));
}

void PlayScreen::leave() {
    context_.navigator.show(std::make_unique<TitleScreen>(context_));
}

void continueGame(Context& context, const GameRow& row) {
    try {
        context.navigator.show(std::make_unique<PlayScreen>(context, resumedGame(context, row)));
    } catch (const InputError& error) {
        context.refuse("history.cannot_continue", error);
    }
}

} // namespace deepwell
