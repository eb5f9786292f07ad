#include "view/animations.h"

#include "ui/theme.h"
#include "view/progress.h"

#include <algorithm>
#include <cmath>

namespace deepwell::inline view {
namespace {

constexpr Millis openingTime{900};
constexpr Millis bandTime{360};
constexpr Millis trailTime{140};
constexpr Millis usualClearTime{200};
constexpr Millis closingTime{800};
/// Nothing flashes more than three times a second.
constexpr Millis flashSpacing{334};
/// The cleared rows vanish during this share of a clear's time. The rows above them sink during the rest.
constexpr double vanishing = 0.6;

} // namespace

void Animations::onEvent(const GameEvent& event, Millis entryDelay) {
    if (event.kind == EventKind::Dropped) {
        drop_ = event;
    } else if (event.kind == EventKind::Locked && event.cleared != 0) {
        clear_ = event;
        clearTime_ = std::max(usualClearTime, entryDelay * 2 / 3);
        if (!lastFlash_ || event.time - *lastFlash_ >= flashSpacing) {
            lastFlash_ = event.time;
        }
    } else if (event.kind == EventKind::SpedUp) {
        levelUp_ = event.time;
    } else if (event.kind == EventKind::Over) {
        end_ = event;
    }
}

bool Animations::running() const {
    return now_ < start_ + openingTime || (drop_ && now_ < drop_->time + trailTime) ||
           (clear_ && now_ < clear_->time + clearTime_) || (levelUp_ && now_ < *levelUp_ + bandTime) || closing();
}

bool Animations::closing() const {
    return end_ && now_ < end_->time + closingTime;
}

int Animations::jolt() const {
    // The jolt begins a frame late, so that the first frame after the key press has little to repaint.
    const auto jolts = [this](const std::optional<GameEvent>& event, Millis length) {
        return event && now_ >= event->time + frameTime && now_ < event->time + length;
    };
    if (jolts(clear_, Millis(130)) && clear_->clear.rows > 1) {
        return clear_->clear.rows + 1;
    }
    return jolts(drop_, Millis(70)) && drop_->distance > 0 ? 2 : 0;
}

int Animations::liftOf(int y, int cell) const {
    if (!clear_) {
        return 0;
    }
    int formerY = y;
    for (int row = 0; row <= formerY && row < maxWellRows; ++row) {
        formerY += static_cast<int>(clear_->cleared >> row & 1);
    }
    const double sunk = std::max(0.0, progressOf(now_, clear_->time, clearTime_) - vanishing) / (1 - vanishing);
    return static_cast<int>((formerY - y) * cell * (1 - sunk * sunk));
}

int Animations::rowsClosed(int height) const {
    return end_ ? static_cast<int>(height * progressOf(now_, end_->time, closingTime)) : 0;
}

void Animations::drawDropTrail(Canvas& canvas, const Rules& rules, const WellLayout& layout) const {
    if (!drop_ || now_ >= drop_->time + trailTime) {
        return;
    }
    const double left = 1 - progressOf(now_, drop_->time, trailTime);
    const int length = std::min(drop_->distance, 8);
    const std::vector<Point> cells = rules.cellsOf(*drop_->piece);
    for (const Point cell : cells) {
        const bool topOfColumn = std::ranges::find(cells, cell + Point{0, 1}) == cells.end();
        for (int above = 1; topOfColumn && above <= length && cell.y + above < rules.height; ++above) {
            const int alpha = static_cast<int>(90 * left * (length + 1 - above) / length);
            canvas.tile(drop_->piece->colour, layout.cellAt(cell + Point{0, above}), theme::white.withAlpha(alpha));
        }
    }
}

void Animations::drawClearedRows(Canvas& canvas, const Rules& rules, const WellLayout& layout, Tint ink) const {
    if (!clear_) {
        return;
    }
    const double gone = progressOf(now_, clear_->time, clearTime_) / vanishing;
    const Rgba tint = ink ? opaque(*ink) : lastFlash_ == clear_->time ? theme::white : theme::disabled;
    for (int y = 0; y < rules.height && gone < 1; ++y) {
        for (int x = 0; x < rules.width && (clear_->cleared >> y & 1) != 0; ++x) {
            // The cells shrink away, from the middle outwards.
            const double fromMiddle = std::abs(2.0 * x + 1 - rules.width) / rules.width;
            const double shrunk = std::clamp(2 * gone - fromMiddle, 0.0, 1.0);
            if (shrunk < 0.9) {
                canvas.tile(ink ? lcdTile : blankTile,
                            layout.cellAt({x, y}).inset(static_cast<int>(shrunk * layout.cell / 2)), tint);
            }
        }
    }
}

void Animations::drawSweeps(Canvas& canvas, const Look& look, const WellLayout& layout) const {
    if (levelUp_) {
        drawBandOfLight(canvas, layout, *levelUp_);
    }
    if (look.opening == OpeningAnimation::Light) {
        drawBandOfLight(canvas, layout, start_);
        return;
    }
    // A chevron of tiles in every colour climbs the well, behind the first piece.
    constexpr int colours = greyCell - 1;
    const Point size{layout.area.w / layout.cell, layout.area.h / layout.cell};
    const auto front = static_cast<int>((size.y + size.x + colours) * progressOf(now_, start_, openingTime));
    for (int x = 0; x < size.x && now_ < start_ + openingTime; ++x) {
        for (int behind = 0; behind < colours; ++behind) {
            if (const int y = front - behind - std::abs(2 * x + 1 - size.x) / 2; y >= 0 && y < size.y) {
                canvas.tile(static_cast<Colour>(1 + behind), layout.cellAt({x, y}).inset(1),
                            theme::white.withAlpha(220 - 22 * behind));
            }
        }
    }
}

void Animations::drawBandOfLight(Canvas& canvas, const WellLayout& layout, Millis start) const {
    // A band of lantern light runs down the shaft, fading behind its front edge.
    constexpr int tail = 6;
    const int rows = layout.area.h / layout.cell;
    const int front = rows - 1 - static_cast<int>((rows + tail) * progressOf(now_, start, bandTime));
    for (int behind = 0; behind < tail; ++behind) {
        if (const int y = front + behind; y >= 0 && y < rows) {
            canvas.fill(layout.rowAt(y), theme::accent.withAlpha(48 * (tail - behind) / tail));
        }
    }
}

} // namespace deepwell::inline view
