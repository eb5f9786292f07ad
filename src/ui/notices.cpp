#include "ui/notices.h"

#include "ui/text.h"
#include "ui/widgets.h"

#include <utility>

namespace deepwell::inline ui {
namespace {

/// During play, notices go to the left of the well, where they hide nothing that is falling. In a wide window they
/// also clear the Hold panel.
Rect skyCorner(Rect viewport) {
    constexpr int width = 236;
    constexpr int holdPanelLeft = 112;
    return {std::max(viewport.x + 8, holdPanelLeft - width), 2, width, 0};
}

/// On a page, notices go beside the heading, which leaves the page's rows in sight.
constexpr Rect besideHeading{296, 0, 496, 0};

/// Draws one notice and returns the y of its bottom edge.
int drawNotice(Canvas& canvas, Rect column, int top, std::string_view headline, std::string_view detail) {
    constexpr int padding = 8;
    const int textWidth = column.w - 2 * padding;
    const int textHeight = paragraphHeight(canvas, headline, textWidth) + paragraphHeight(canvas, detail, textWidth);
    const Rect box{column.x, top, column.w, textHeight + 2 * padding - 2};
    drawPlate(canvas, box, theme::accent);
    const int below = drawParagraph(canvas, headline, box.inset(padding), {theme::accent});
    drawParagraph(canvas, detail, {box.x + padding, below, textWidth, box.bottom() - below}, {theme::text});
    return box.bottom();
}

} // namespace

void Notices::warn(std::string headline, std::string detail) {
    // A folder of broken files must not fill the corner for an hour. The log has them all.
    if (constexpr std::size_t mostWaiting = 8; warnings_.size() < mostWaiting) {
        warnings_.push_back({std::move(headline), std::move(detail)});
    }
}

void Notices::withdraw(std::string_view headline) {
    if (!warnings_.empty() && warnings_.front().headline == headline) {
        warningEnds_ = never;
    }
    std::erase_if(warnings_, [headline](const Warning& warning) { return warning.headline == headline; });
}

void Notices::flash(std::string headline, Millis now, std::string detail) {
    flashEnds_ = now + Millis(detail.empty() ? 1500 : 6000);
    flash_ = {std::move(headline), std::move(detail)};
}

void Notices::update(Millis now) {
    if (flashEnds_ <= now) {
        flashEnds_ = never;
    }
    if (warningEnds_ <= now) {
        warnings_.pop_front();
        warningEnds_ = never;
    }
    if (warningEnds_ == never && !warnings_.empty()) {
        warningEnds_ = now + Millis(warnings_.front().detail.empty() ? 5000 : 9000);
    }
}

void Notices::draw(Canvas& canvas, bool besideWell) const {
    const Rect column = besideWell ? skyCorner(canvas.viewport()) : besideHeading;
    int bottom = column.y;
    if (progress_) {
        bottom = drawNotice(canvas, column, bottom + 6, progress_->headline, "");
        const Rect bar{column.x, bottom, column.w, 6};
        canvas.fill(bar, theme::button);
        canvas.fill({bar.x, bar.y, static_cast<int>(bar.w * progress_->share), bar.h}, theme::lcd);
        bottom = bar.bottom();
    }
    if (flashEnds_ != never) {
        bottom = drawNotice(canvas, column, bottom + 6, flash_.headline, flash_.detail);
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(2, warnings_.size()); ++index) {
        bottom = drawNotice(canvas, column, bottom + 6, warnings_[index].headline, warnings_[index].detail);
    }
}

} // namespace deepwell::inline ui
