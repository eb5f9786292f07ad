#include "app/screens/play_screen.h"

#include "app/play/game_sounds.h"
#include "app/play/overlays.h"
#include "app/play/side_panels.h"
#include "app/play/well_view.h"
#include "app/screens/title_screen.h"

namespace deepwell {
namespace {

constexpr Millis restartHoldTime{500};

} // namespace

PlayScreen::PlayScreen(Context& context, Ruleset ruleset)
    : context_(context), ruleset_(std::move(ruleset)), recordKey_{ruleset_.id, fingerprintOf(*ruleset_.rules)},
      seed_(context.seedForGame()), session_({.rules = ruleset_.rules, .seed = seed_}, context.now),
      layout_(*ruleset_.rules, shaft), best_(context.games.bestScore(recordKey_, context.problems)),
      pauseMenu_(context.speaker, pauseMenuArea, [this] { return pauseRows(); }),
      buttons_({rightColumn.x, 516, rightColumn.w, 30}, [this] { return buttons(); }) {
    context_.speaker.play(Sound::Start);
}

std::vector<MenuRow> PlayScreen::pauseRows() {
    const Strings& strings = context_.strings;
    return {{strings("pause.resume"), [this] { resume(); }},
            {strings("pause.restart"), [this] { restart(); }},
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
        if (input.presses(MenuMove::Confirm)) {
            restart();
        } else if (input.presses(MenuMove::Back)) {
            leave();
        }
    } else if (!session_.paused()) {
        onKeyInPlay(input);
    } else if (input.presses(Command::Pause) || input.presses(MenuMove::Back)) {
        resume();
    } else {
        pauseMenu_.onKey(input);
    }
}

void PlayScreen::onKeyInPlay(const KeyInput& input) {
    if (input.presses(Command::Pause)) {
        pause();
    } else if (input.command == Command::Restart) {
        restartDue_ = input.edge == Edge::Press ? context_.now + restartHoldTime : never;
    } else if (input.edge == Edge::Release) {
        session_.release(input.key);
    } else if (const std::optional<Action> action = input.command ? actionOf(*input.command) : std::nullopt) {
        session_.press(input.key, *action);
    }
    followEvents();
}

void PlayScreen::onMouse(const MouseEvent& event) {
    if (!buttons_.onMouse(event) && session_.paused()) {
        pauseMenu_.onMouse(event);
    }
}

void PlayScreen::update() {
    session_.update(context_.now);
    animations_.advanceTo(session_.elapsed());
    followEvents();
    if (restartDue_ <= context_.now) {
        restart();
    }
}

Millis PlayScreen::nextDue() const {
    const bool moving = !session_.paused() && (animations_.running() || restartDue_ != never);
    return std::min(session_.nextDue(), moving ? context_.now + frameTime : never);
}

void PlayScreen::draw(Canvas& canvas) const {
    const Game& game = session_.game();
    drawWell(canvas, game, layout_, animations_);
    drawSidePanels(canvas, context_, game, best_);
    buttons_.draw(canvas);
    if (over()) {
        drawGameOver(canvas, context_.strings, layout_, game, game.tally().score > best_);
    } else if (session_.paused()) {
        drawPauseOverlay(canvas, context_.strings, layout_);
        pauseMenu_.draw(canvas);
    } else if (restartDue_ != never) {
        const std::chrono::duration<double> left = restartDue_ - context_.now;
        drawRestartBar(canvas, context_.strings, 1 - left / restartHoldTime);
    }
}

void PlayScreen::followEvents() {
    const EventLog events = session_.takeEvents();
    playSounds(context_.speaker, events);
    for (const GameEvent& event : events) {
        animations_.onEvent(event);
        if (event.kind == EventKind::Over) {
            finish();
        }
    }
}

void PlayScreen::finish() {
    const Game& game = session_.game();
    restartDue_ = never;
    context_.speaker.play(game.tally().score > best_ ? Sound::Record : Sound::GameOver);
    store();
}

void PlayScreen::onLeave() {
    // The panel has shown this score as the best, so it must not vanish with a game that is given up.
    if (!over() && session_.game().tally().score > best_) {
        store();
    }
}

void PlayScreen::store() {
    const Game& game = session_.game();
    best_ = over() ? best_ : game.tally().score;
    context_.games.add({recordKey_, context_.desktop.calendarTime(), seed_, game.tally(), game.now()},
                       context_.problems);
}

void PlayScreen::pause() {
    if (playing()) {
        session_.pause();
        restartDue_ = never;
        pauseMenu_.select(0);
    }
}

void PlayScreen::resume() {
    session_.resume(context_.now);
}

void PlayScreen::restart() {
    if (over()) {
        context_.jukebox.playAnother();
    }
    context_.navigator.show(std::make_unique<PlayScreen>(context_, ruleset_));
}

void PlayScreen::leave() {
    context_.navigator.show(std::make_unique<TitleScreen>(context_));
}

} // namespace deepwell
