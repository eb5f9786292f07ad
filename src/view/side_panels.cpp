#include "view/side_panels.h"

#include "core/levels.h"
#include "text/words.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/well_view.h"
#include "view/wording.h"

#include <algorithm>
#include <span>

namespace deepwell::inline view {
namespace {

Figure clockFigure(const Strings& strings, const Game& game) {
    const Millis limit = game.mode().endTime();
    if (limit == never) {
        return {strings("figure.time"), clockText(game.now(), game.over() ? 3 : 1)};
    }
    const Millis left = limit - std::max(game.now(), Millis(0));
    return {strings("figure.time_left"), clockText(left, 1),
            left < std::chrono::seconds(10) ? theme::warning : theme::lcd};
}

Figure levelFigure(const Strings& strings, const Rules& rules, int level) {
    const std::string end = rules.levelBy == LevelBy::Sections ? "/" + std::to_string(sectionEnd(rules, level)) : "";
    return {strings("figure.level"), std::to_string(level) + end};
}

Figure linesFigure(const Strings& strings, const Game& game) {
    if (const std::optional<std::int64_t> left = game.goalRemaining()) {
        return {remainingLabel(strings, game.mode().goal), std::to_string(*left)};
    }
    return {strings("figure.lines"), std::to_string(game.tally().lines)};
}

} // namespace

std::vector<Figure> figuresOf(const Strings& strings, const Game& game, std::optional<std::int64_t> record) {
    const Mode& mode = game.mode();
    const Rules& rules = game.rules();
    std::vector<Figure> figures;
    // Stars are earned by the time that has passed, so that is shown as well as the time that is left.
    if (mode.stars.by == StarMarks::By::Time && mode.endTime() != never) {
        figures.push_back({strings("figure.time"), clockText(game.now(), 1)});
    }
    if (mode.showsClock()) {
        figures.push_back(clockFigure(strings, game));
    }
    const bool scoreMatters = mode.hasStars()
                                  ? mode.stars.by == StarMarks::By::Score
                                  : mode.measure == Measure::Score || (mode.measure == Measure::None && mode.gravity);
    const bool scored = rules.scoring != Scoring::None && scoreMatters;
    // Most ways of scoring multiply by the level, even where gravity stays as it is.
    const bool levelCounts =
        mode.speedsUp || (scored && rules.scoring != Scoring::Lines && !mode.sandbox && !mode.hasStars());
    if (scored) {
        figures.push_back({strings("figure.score"), std::to_string(game.tally().score)});
    }
    if (mode.speedsUp && rules.gravity == Gravity::Score) {
        figures.push_back({strings("figure.speed"), std::to_string(game.speed())});
    } else if (levelCounts && rules.levelBy != LevelBy::None) {
        figures.push_back(levelFigure(strings, rules, game.tally().level));
    }
    figures.push_back(linesFigure(strings, game));
    if (mode.stars.by == StarMarks::By::Lines && game.goalRemaining()) {
        figures.push_back({strings("figure.lines"), std::to_string(game.tally().lines)});
    } else if (mode.stars.by == StarMarks::By::Pieces) {
        figures.push_back({strings("two.pieces"), std::to_string(game.tally().pieces)});
    }
    if (mode.limits.pieces > 0) {
        figures.push_back({strings("figure.pieces_left"), std::to_string(mode.limits.pieces - game.tally().pieces)});
    }
    if (mode.measure != Measure::None && record) {
        figures.push_back({strings(mode.daily ? "figure.best_today" : "figure.best"),
                           record > 0 || mode.measure == Measure::Score ? resultText(mode, *record) : "-",
                           theme::accent});
    }
    return figures;
}

Panel figuresPanel(const std::vector<Figure>& figures, std::size_t large) {
    // The first figure has its label above it, and the others beside them, which leaves more of the painting in sight.
    const auto pitchOf = [](const Figure& figure, bool first) { return (first ? 18 : 2) + figure.scale * fontHeight; };
    large = std::min(large, figures.size());
    std::vector<TableRow> rows;
    for (const Figure& figure : std::span(figures).subspan(large)) {
        rows.push_back({figure.label, {figure.digits}});
    }
    const Panel table = tablePanel("", rows, theme::lcd);
    int height = table.height - 2;
    for (std::size_t index = 0; index < large; ++index) {
        height += pitchOf(figures[index], index == 0);
    }
    return {height, [=](Canvas& canvas, Rect inner) {
                for (std::size_t index = 0; index < large; ++index) {
                    const Figure& figure = figures[index];
                    const int taken = index == 0 ? 0 : canvas.textWidth(figure.label) + 4;
                    const Rect digits{inner.x + taken, inner.y + (index == 0 ? 14 : 0), inner.w - taken,
                                      figure.scale * fontHeight};
                    drawLabel(canvas, figure.label, {inner.x, inner.y, inner.w, index == 0 ? fontHeight : digits.h},
                              {theme::faint});
                    drawTitle(canvas, figure.digits, digits, {figure.colour, Align::Right, figure.scale});
                    inner.y += pitchOf(figure, index == 0);
                }
                table.draw(canvas, inner);
            }};
}

Panel underName(const std::string& ruleset, const std::string& mode, const Panel& panel) {
    constexpr int height = 2 * lineHeight;
    return {panel.height + height + 6, [=](Canvas& canvas, Rect inner) {
                const Rect sign{inner.x - 7, inner.y - 7, inner.w + 14, height + 7};
                canvas.fill(sign, theme::button);
                drawBevel(canvas, sign);
                drawLabel(canvas, ruleset, {inner.x, sign.y + 3, inner.w, lineHeight}, {theme::accent, Align::Centre});
                drawLabel(canvas, mode, {inner.x, sign.y + 3 + lineHeight, inner.w, lineHeight},
                          {theme::text, Align::Centre});
                panel.draw(canvas, {inner.x, inner.y + height + 6, inner.w, inner.h - height - 6});
            }};
}

Panel pacePanel(const Strings& strings, const Game& game) {
    std::vector<TableRow> rows{{strings("figure.pieces_per_second"), {piecesPerSecond(game.tally(), game.now())}},
                               {strings("figure.keys_per_piece"), {keysPerPiece(game.tally())}}};
    if (!game.mode().timed) {
        rows.insert(rows.begin(), {strings("figure.time"), {clockText(game.now())}});
    }
    return tablePanel("", rows, theme::lcd);
}

Panel holdPanel(const Strings& strings, const Ruleset& ruleset, const Game& game, int seat) {
    const Player& player = game.player(seat);
    return headedPanel(strings("figure.hold"), 2 * tileSize, [&ruleset, &game, &player](Canvas& canvas, Rect area) {
        if (player.held) {
            drawLoosePiece(canvas, ruleset, *player.held, area, game.tally().level, player.holdUsed);
        }
    });
}

Panel nextPanel(const Strings& strings, const Ruleset& ruleset, const Game& game, int seat, int tallest) {
    const Player& player = game.player(seat);
    constexpr int gap = 8;
    const int count = ruleset.rules->previews;
    const int pitch = std::min(count == 1 ? std::max(tallest, 72) : tallest, 240 / count);
    return headedPanel(
        strings("figure.next"), count * pitch - gap, [=, &ruleset, &game, &player](Canvas& canvas, Rect area) {
            for (int place = 0; place < count; ++place) {
                drawLoosePiece(canvas, ruleset, player.queue.upcoming(place),
                               {area.x, area.y + place * pitch, area.w, pitch - gap}, game.tally().level);
            }
        });
}

} // namespace deepwell::inline view
