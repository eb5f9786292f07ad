#include "view/callouts.h"

#include "core/rotation.h"
#include "session/countdown.h"
#include "text/words.h"
#include "ui/text.h"
#include "view/progress.h"
#include "view/wording.h"

namespace deepwell::inline view {
namespace {

constexpr Millis pointsTime{800};

} // namespace

void Callouts::onEvent(const GameEvent& event, const Game& game, std::int64_t points) {
    if (event.kind == EventKind::Locked && (event.clear.rows > 0 || event.clear.spin != Spin::None)) {
        clear_ = event.clear;
        byT_ = canSpin(game.rules(), *event.piece);
        clearedAt_ = event.time;
        points_ = points;
        pointsRow_ = std::min(game.well().stackHeight() + 1, game.rules().height - 4);
    } else if (event.kind == EventKind::SpedUp && game.rules().gravity == Gravity::Score) {
        announce("clear.faster", event.time);
    } else if (event.kind == EventKind::SpedUp) {
        announce("start.level", event.time, game.tally().level);
    }
}

void Callouts::announce(std::string key, Millis now, std::int64_t value) {
    std::erase_if(news_, [&](const News& news) { return news.ends <= now || news.key == key; });
    news_.push_back({std::move(key), value, now + captionTime});
}

bool Callouts::running(Millis now) const {
    return points_ > 0 && now < clearedAt_ + pointsTime;
}

Millis Callouts::nextChange(Millis now, Millis start) const {
    if (const int count = countdownAt(now - start); count > 0) {
        return start - (count - 1) * countdownStep;
    }
    Millis next = now < clearedAt_ + captionTime ? clearedAt_ + captionTime : never;
    for (const News& news : news_) {
        next = news.ends > now ? std::min(next, news.ends) : next;
    }
    return next;
}

std::vector<Callouts::Line> Callouts::linesOfClear(const Strings& strings, const Game& game) const {
    const bool modern = game.rules().scoring == Scoring::Modern;
    std::vector<Line> lines;
    if (modern && clear_.backToBack) {
        lines.push_back({strings("clear.back_to_back"), theme::accent, 2});
    }
    if (modern && clear_.spin != Spin::None) {
        lines.push_back({strings(!byT_                       ? "clear.other_spin"
                                 : clear_.spin == Spin::Full ? "clear.spin"
                                                             : "clear.mini"),
                         theme::accent, 3});
    }
    if (clear_.rows > 0) {
        lines.push_back({strings("clear.rows" + std::to_string(std::min(clear_.rows, maxBoxSize))),
                         clear_.rows >= 4  ? theme::accent
                         : clear_.rows > 1 ? theme::text
                                           : theme::faint,
                         std::min(clear_.rows, 4)});
    }
    if (clear_.combo > 0) {
        lines.push_back(
            {strings("clear.combo", {std::to_string(clear_.combo)}), theme::lcd, std::min(1 + clear_.combo / 2, 3)});
    }
    if (clear_.perfect) {
        // Each word has a line to itself, so that the rarest clear can be the largest.
        const std::string words = strings("clear.perfect");
        for (const std::string_view word : split(words, ' ')) {
            lines.push_back({std::string(word), theme::lcd, 4});
        }
    }
    return lines;
}

void Callouts::draw(Canvas& canvas, const Strings& strings, const Game& game, const WellStyle& style,
                    Millis now) const {
    std::vector<Line> lines;
    if (const int count = countdownAt(game.now()); count > 0 && !game.over()) {
        lines = {{nameOf(strings, game.mode()), theme::text, 2}, {std::to_string(count), theme::accent, 6}};
    } else if (now < clearedAt_ + captionTime) {
        lines = linesOfClear(strings, game);
    }
    for (const News& news : news_) {
        if (now < news.ends) {
            lines.push_back({strings(news.key, {std::to_string(news.value)}), theme::accent, 2});
        }
    }
    // The width of the text follows the well's, because a narrow well may have a neighbour close by.
    const Rect well = style.layout.area;
    const int width = std::clamp(well.w, 160, shaft.w);
    Rect box{well.centreX() - width / 2, well.y + well.h / 5, width, 0};
    for (const Line& line : lines) {
        const int scale = fittingScale(canvas, line.text, width, line.scale);
        box.y += std::exchange(box.h, fontHeight * scale + 4);
        drawWellText(canvas, line.text, box, style.look, line.colour, scale);
    }
    if (running(now) && !style.aids.reducedMotion) {
        drawPoints(canvas, style, now, box.bottom());
    }
}

void Callouts::drawPoints(Canvas& canvas, const WellStyle& style, Millis now, int captionsEnd) const {
    const double age = progressOf(now, clearedAt_, pointsTime);
    Rect box = style.layout.rowAt(pointsRow_);
    const int rise = 3 * style.layout.cell;
    box.y = std::max(box.y - 12, captionsEnd + fontHeight + rise) - static_cast<int>(rise * age * (2 - age));
    const Rgba colour =
        (clear_.rows >= 4 ? theme::accent : theme::lcd).withAlpha(static_cast<int>(255 * std::min(1.0, 4 * (1 - age))));
    drawWellText(canvas, "+" + std::to_string(points_), box, style.look, colour, clear_.rows >= 3 ? 3 : 2);
}

} // namespace deepwell::inline view
