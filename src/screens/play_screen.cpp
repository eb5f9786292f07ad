#include "screens/play_screen.h"

#include "screens/choose_screen.h"
#include "screens/open_game.h"
#include "screens/open_stage.h"
#include "screens/settings_screen.h"
#include "screens/stage_results_panel.h"
#include "screens/title_screen.h"
#include "session/countdown.h"
#include "view/make_match_view.h"
#include "view/overlays.h"
#include "view/sound/game_sounds.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline screens {

PlayScreen::PlayScreen(Context& context, GameStart start)
    : context_(context), session_(std::move(start.recording)),
      autosave_(context.games, context.desktop, context.problems, session_.recording(), start.gameLock, start.inherited,
                start.opening == GameStart::Opening::Paused),
      seating_(start.seating),
      view_(makeMatchView(context.strings, context.settings.aids, {session_.recording().ruleset(), session_.setup()},
                          session_.elapsed())),
      sounds_(context.speaker, session_.recording().ruleset().look), record_(std::move(start.record)),
      stage_(std::move(start.stage)), showsHelp_(start.showsHelp),
      pauseMenu_(context.speaker, pauseMenuArea, [this] { return pauseRows(); }),
      buttons_([this] { return layout().buttons; }, [this] { return buttons(); }) {
    if (session_.match().seats() == 1) {
        assistant_.emplace(context_.settings, session_);
    }
    if (game().mode().sandbox) {
        practice_.emplace(session_, context.strings, context.desktop, context.notices, context.stageLibrary,
                          [this] { assistant_->onEdit(); });
        if (start.pastesFumen) {
            practice_->paste(context.now);
        }
    }
    if (stage_) {
        guide_.emplace(*stage_);
        context.playlist.suggest(StageLibrary::world().layers.at(stage_->layer).music);
    }
    startRace();
    context.backdrop.jumpTo(stage_ || !context.settings.aids.reducedMotion ? depth() : 0);
    if (start.opening == GameStart::Opening::Running) {
        run();
    } else {
        phase_ = start.opening == GameStart::Opening::AtFirstKey ? Phase::AwaitingKey
                 : start.opening == GameStart::Opening::Briefing ? Phase::Briefing
                                                                 : Phase::Paused;
        view_->jumpTo(session_.elapsed());
    }
    followEvents();
}

std::vector<MenuRow> PlayScreen::pauseRows() {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows{
        {strings("pause.resume"), [this] { resume(); }},
        {strings("pause.restart"), [this] { restart(); }},
        {strings("settings.heading"), [this] { context_.navigator.open(std::make_unique<SettingsScreen>(context_)); }},
        {strings("title.more"), [this] { context_.navigator.open(std::make_unique<ChooseScreen>(context_)); }},
        {strings(stage_ ? "stage.leave_pause" : "pause.leave"), [this] { leave(); }},
        {strings("menu.quit"), [this] { context_.navigator.quit(); }}};
    // These rows give a gamepad and a mouse the two tools that are needed most. To keep the menu from
    // scrolling, they take the room of More games and Quit.
    if (practice_) {
        const auto use = [this](void (PracticeTools::*tool)()) {
            return [this, tool] {
                std::invoke(tool, *practice_);
                resume();
            };
        };
        rows.pop_back();
        rows.erase(rows.begin() + 3);
        rows.insert(rows.begin() + 1, {{strings("practice.undo"), use(&PracticeTools::undo)},
                                       {strings("practice.empty"), use(&PracticeTools::emptyWell)}});
    }
    return rows;
}

std::vector<Button> PlayScreen::buttons() {
    const Strings& strings = context_.strings;
    if (over()) {
        return {};
    }
    if (phase_ == Phase::Briefing) {
        return {{strings("button.play"), [this] { run(); }}, {strings("button.back"), [this] { leave(); }}};
    }
    return {{strings(playing() ? "button.pause" : "pause.resume"), [this] { playing() ? pause() : resume(); }},
            {strings(stage_ ? "button.back" : "button.menu"), [this] { leave(); }}};
}

void PlayScreen::onKey(const KeyInput& input) {
    const auto [seat, routed] = seating_.route(context_.settings, input);
    if (phase_ == Phase::Briefing) {
        onKeyInBriefing(routed, seat);
    } else if (playing()) {
        onKeyInPlay(routed, seat);
    } else if (input.presses(Command::Restart) && !input.menuMove && !routed.action()) {
        restart();
    } else if (over()) {
        onKeyAtEnd(routed);
    } else {
        onKeyInPause(input);
    }
}

void PlayScreen::onHeldKey(const KeyInput& input) {
    const auto [seat, routed] = seating_.route(context_.settings, input);
    if (!routed.continuous() || phase_ == Phase::Briefing || (practice_ && practice_->typing())) {
        return;
    }
    if (phase_ == Phase::AwaitingKey) {
        run();
    }
    session_.onHeldKey(routed, seat);
    followEvents();
}

bool PlayScreen::takesKey(Key key) const {
    return seating_.shared() ? playing() && seating_.seatOf(context_.settings, keyboard, key)
                             : practice_ && practice_->typing();
}

void PlayScreen::onKeyInPlay(const KeyInput& input, int seat) {
    if (phase_ == Phase::AwaitingKey && input.pressed() && input.action()) {
        run();
    }
    if (phase_ == Phase::CountingIn) {
        onKeyInCount(input, seat);
        return;
    }
    if (practice_ && practice_->onKey(input, context_.now)) {
        return;
    }
    if (assistant_) {
        assistant_->onKey(input);
    }
    if (input.presses(Command::Pause)) {
        pause();
    } else if (input.presses(Command::Restart) && game().mode().restartsAtOnce()) {
        restart();
    } else if (input.presses(Command::Hold) && session_.recording().ruleset().look.holdHidesNext &&
               !game().rules().hold) {
        hidesNext_ = !hidesNext_;
    } else if (input.command == Command::Restart) {
        restartDue_ = input.edge == Edge::Press ? context_.now + restartHoldTime : never;
    } else {
        session_.onKey(input, seat);
    }
    followEvents();
}

void PlayScreen::onKeyInCount(const KeyInput& input, int seat) {
    if (input.presses(Command::Pause)) {
        pause();
    } else if (input.pressed() && !seating_.shared()) {
        // One of several people may not skip the count for the others. A key that skips it also steers, unless its
        // action can't be taken back.
        run();
        if (input.command != Command::HardDrop && input.command != Command::Hold) {
            onKeyInPlay(input, seat);
        }
    }
}

void PlayScreen::onKeyInBriefing(const KeyInput& input, int seat) {
    if (input.presses(MenuMove::Back)) {
        leave();
    } else if (input.pressed() && (input.action() || input.presses(MenuMove::Confirm))) {
        run();
        if (input.continuous()) {
            onKeyInPlay(input, seat);
        }
    }
}

void PlayScreen::onKeyInPause(const KeyInput& input) {
    if (input.presses(MenuMove::Back) || (input.presses(Command::Pause) && !input.menuMove)) {
        resume();
    } else {
        pauseMenu_.onKey(input);
    }
}

void PlayScreen::onKeyAtEnd(const KeyInput& input) {
    if (grace_.ignores(input, context_.now)) {
        return;
    }
    if (input.presses(MenuMove::Confirm)) {
        results_->goOn();
    } else if (input.presses(MenuMove::Back)) {
        leave();
    } else if (!holdsBackResults()) {
        results_->onKey(input);
    }
}

void PlayScreen::onMouse(const MouseEvent& event) {
    if (holdsBackResults() || buttons_.onMouse(event)) {
        return;
    }
    if (over()) {
        results_->onMouse(event);
    } else if (!playing()) {
        pauseMenu_.onMouse(event);
    } else if (practice_) {
        practice_->onMouse(event, layout().wells.front());
    }
}

void PlayScreen::update() {
    if (phase_ == Phase::CountingIn && countEnds_ <= context_.now) {
        run();
    }
    session_.update(context_.now);
    followEvents();
    if (!session_.paused()) {
        autosave_.update(context_.now);
    }
    if (results_ && resultsDue_ <= context_.now) {
        results_->update();
    }
    if (restartDue_ <= context_.now) {
        restart();
    }
}

Millis PlayScreen::nextDue() const {
    if (phase_ == Phase::CountingIn) {
        return countEnds_ - (count() - 1) * countdownStep;
    }
    if (context_.now < resultsDue_) {
        return context_.now + frameTime;
    }
    const Millis hintDue = assistant_ ? assistant_->nextDue(context_.now) : never;
    if (session_.paused()) {
        return std::min(restartDue_, hintDue);
    }
    const Millis rest = restartDue_ != never
                            ? frameTime
                            : std::min(view_->restsFor(session_.match()), racing() && !over() ? 2 * frameTime : never);
    return std::min({session_.nextDue(), autosave_.due(), hintDue, results_ ? results_->nextDue() : never,
                     rest == never ? never : context_.now + rest});
}

void PlayScreen::followEvents() {
    const EventLog events = session_.takeEvents();
    sounds_.follow(*view_, events, session_.match(), session_.elapsed());
    rumble(events);
    announceRecord();
    if (assistant_) {
        assistant_->follow(events);
    }
    if (guide_) {
        guide_->follow(events, game());
    }
    if (race_) {
        race_->follow(game().now());
    }
    sounds_.followCount(count(), playing());
    if (session_.match().over() && !over()) {
        onGameOver();
    }
}

int PlayScreen::count() const {
    return countdownAt(phase_ == Phase::CountingIn ? context_.now - countEnds_
                                                   : session_.elapsed() - session_.match().roundStart());
}

void PlayScreen::announceRecord() {
    // A time to beat is only known to be beaten at the end.
    if (!recordPassed_ && recordResult() && game().mode().measure != Measure::ShortestTime && isRecord()) {
        recordPassed_ = true;
        if (!session_.paused() && !game().over()) {
            view_->announce("clear.record");
            sounds_.play(Sound::RecordPassed);
        }
    }
}

void PlayScreen::onGameOver() {
    phase_ = Phase::Over;
    grace_.start(context_.now, session_.match().seats());
    // Someone who has built a pattern, or missed it, wants to see it before the results cover it.
    resultsDue_ = context_.now + (game().mode().goal.kind == Goal::Kind::Pattern ? Millis(1400) : Millis(0));
    restartDue_ = never;
    const auto again = [this] { restart(); };
    const auto goBack = [this] { leave(); };
    const Recording& recording = session_.recording();
    results_ = stage_ ? std::make_unique<StageResultsPanel>(context_, recording, *stage_, again, goBack)
                      : std::make_unique<ResultsPanel>(context_, recording, recordResult(), isRecord(), again, goBack);
    autosave_.save();
}

void PlayScreen::rumble(const EventLog& events) {
    for (const int seat : seating_.people()) {
        const int device = seating_.shared() ? seating_.controllerAt(seat)->device : context_.device;
        if (context_.settings.rumble && device != keyboard) {
            playRumble(context_.desktop, device, events, seat);
        }
    }
}

void PlayScreen::pause() {
    if (practice_) {
        practice_->cancel();
    }
    if (playing() && phase_ != Phase::Briefing) {
        session_.pause();
        autosave_.save();
        phase_ = Phase::Paused;
        restartDue_ = never;
        pauseMenu_.select(0);
    }
}

void PlayScreen::resume() {
    // There is no hurry if nothing falls, and a game that has yet to begin has its own count.
    if (!game().mode().hasGravity() || count() > 0) {
        run();
    } else {
        view_->jumpTo(session_.elapsed()); // The count takes the place of any captions.
        phase_ = Phase::CountingIn;
        countEnds_ = context_.now + countdownLength;
    }
}

void PlayScreen::run() {
    phase_ = Phase::Running;
    // A game that goes on at a lower speed competes for the record of that speed.
    if (context_.settings.gameSpeed < session_.metadata().speed) {
        session_.metadata().speed = context_.settings.gameSpeed;
        record_ = context_.starter.storedRecord(session_.recording());
        startRace();
    }
    session_.resume(context_.now, context_.settings);
    autosave_.onResume(context_.now);
}

void PlayScreen::startRace() {
    race_.reset();
    if (record_ && record_->replay) {
        race_.emplace(record_->replay);
    }
}

void PlayScreen::restart() {
    if (practice_ && practice_->restoreSetUp()) {
        restartDue_ = never;
        run();
        return;
    }
    autosave_.giveUp();
    if (stage_) {
        play(context_, context_.starter.stageGame(stage_));
        return;
    }
    if (over()) {
        context_.playlist.onNewGame();
    }
    const auto replay = std::make_shared<const Replay>(session_.recording().replay());
    const bool kept = isRecord() && game().tally().pieces > 0 && (over() || game().mode().countsIfGivenUp());
    const std::optional<Record> record =
        kept ? Record{*game().result(), game().mode().isRace() ? replay : nullptr} : record_;
    GameStart next = context_.starter.nextGame(*replay, record);
    next.seating = seating_;
    play(context_, std::move(next));
}

void PlayScreen::leave() {
    if (stage_) {
        autosave_.save();
        showHomeOf(context_, *stage_);
    } else {
        showTitle(context_);
    }
}

} // namespace deepwell::inline screens
