#include "view/descent_map.h"

#include "rules/stage_library.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/backdrop.h"
#include "view/journey_art.h"
#include "view/well_layout.h"

namespace deepwell::inline view {
namespace {

constexpr Point stepSize{56, 40};
constexpr int layerSignHeight = 22;

Point middleOf(Rect area) {
    return {area.centreX(), area.y + area.h / 2};
}

} // namespace

int stageNumberOf(std::span<const Stage> descent, int index) {
    return static_cast<int>(std::ranges::count(descent.first(index + 1), Stage::Kind::Stage, &Stage::kind));
}

DescentMap::DescentMap(std::span<const Stage> stages) : stages_(stages) {
    constexpr int columns = 4;
    constexpr int margin = 10;
    constexpr int top = layerSignHeight + 16;
    for (int index = 0; index < std::ssize(stages); ++index) {
        const int layer = stages[index].layer;
        const auto above = static_cast<int>(std::ranges::count(stages.first(index), layer, &Stage::layer));
        const auto count = static_cast<int>(std::ranges::count(stages, layer, &Stage::layer));
        const int column = std::abs((index + columns - 1) % (2 * columns - 2) - columns + 1);
        steps_.push_back(
            {shaft.x + margin + column * (shaft.w - 2 * margin - stepSize.x) / (columns - 1),
             layer * layerHeight + top + above * (layerHeight - top - stepSize.y - 12) / std::max(1, count - 1),
             stepSize.x, stepSize.y});
    }
}

Rect DescentMap::areaOf(int step, int depth) const {
    Rect area = steps_[step];
    area.y -= depth;
    return area;
}

std::optional<int> DescentMap::stepAt(Point at, int depth) const {
    for (int step = 0; step < std::ssize(steps_); ++step) {
        if (areaOf(step, depth).contains(at)) {
            return step;
        }
    }
    return std::nullopt;
}

void DescentMap::drawPath(Canvas& canvas, int reach, int depth) const {
    constexpr int dots = 10;
    for (int step = 1; step < std::ssize(steps_); ++step) {
        const Point from = middleOf(areaOf(step - 1, depth));
        const Point way = middleOf(areaOf(step, depth)) - from;
        for (int dot = 0; dot < dots && from.y + way.y > 0 && from.y < safeArea.h; ++dot) {
            canvas.fill({from.x + way.x * dot / dots - 2, from.y + way.y * dot / dots - 2, 4, 4},
                        step < reach ? theme::accent : theme::button);
        }
    }
}

/// A step that is out of reach has no `stars`.
void DescentMap::drawStep(Canvas& canvas, int step, Rect area, std::optional<int> stars) const {
    const Stage& stage = stages_[step];
    const Rect top{area.x, area.y + 3, area.w, fontHeight + 2};
    const Rect bottom{area.x, area.bottom() - iconSize - 4, area.w, iconSize};
    fillRounded(canvas, area, 4, !stars ? theme::button : stars > 0 ? theme::edge : theme::lcd);
    fillRounded(canvas, area.inset(2), 2, stars ? theme::buttonLit : theme::panel);
    if (stage.setup.seatCount() > 1) {
        drawPortrait(canvas, stage.setup.seats.back().computerLevel, stars > 0 ? Mood::Beaten : Mood::Calm,
                     {area.x, area.y - 6, area.w, smallArt}, stars ? theme::white : theme::disabled);
    } else if (stage.kind == Stage::Kind::Lesson) {
        drawIcon(canvas, Icon::Book, top);
    } else {
        drawLabel(canvas, std::to_string(stageNumberOf(stages_, step)), top,
                  {stars ? theme::white : theme::disabled, Align::Centre});
    }
    if (stars) {
        drawStars(canvas, *stars, bottom);
    } else {
        drawIcon(canvas, Icon::Padlock, bottom);
    }
    if (stage.find && stars.value_or(0) == 0) {
        drawIcon(canvas, Icon::Gem, {area.right() - 12, area.y - 6, iconSize, iconSize});
    }
}

void DescentMap::draw(Canvas& canvas, const Strings& strings, const DescentProgress& progress, int selected,
                      int depth) const {
    const int reach = progress.reachIn(stages_);
    const Rect cursor = areaOf(selected, depth);
    // The bucket hangs on the side of the step that is nearer to the middle of the shaft.
    const Rect bucket{cursor.centreX() < shaft.centreX() ? cursor.right() - 8 : cursor.x - smallArt + 8, cursor.y - 18,
                      smallArt, smallArt};
    canvas.fill({bucket.centreX() - 1, 0, 2, std::max(0, bucket.y + 2)}, theme::edge);
    drawPath(canvas, reach, depth);
    int top = 12 - depth;
    for (const Layer& layer : StageLibrary::world().layers) {
        const Rect sign{shaft.x + 40, std::exchange(top, top + layerHeight), shaft.w - 80, layerSignHeight};
        fillRounded(canvas, sign, 4, theme::panel);
        drawLabel(canvas, strings("layer." + layer.id + ".name"), sign, {theme::accent, Align::Centre});
    }
    fillRounded(canvas, cursor.inset(-4), 6, theme::white);
    for (int step = 0; step < std::ssize(steps_); ++step) {
        if (const Rect area = areaOf(step, depth); area.bottom() > 0 && area.y < safeArea.h) {
            drawStep(canvas, step, area, step < reach ? std::optional(progress.starsOf(stages_[step])) : std::nullopt);
        }
    }
    drawBucket(canvas, bucket);
}

} // namespace deepwell::inline view
