#include "sdl/picture/display_list.h"

#include <algorithm>
#include <span>

namespace deepwell::inline sdl {
namespace {

Rect enclosing(Rect one, Rect other) {
    const int x = std::min(one.x, other.x);
    const int y = std::min(one.y, other.y);
    return {x, y, std::max(one.right(), other.right()) - x, std::max(one.bottom(), other.bottom()) - y};
}

/// Areas that touch are joined, which keeps them few.
void addArea(std::vector<Rect>& areas, Rect area) {
    if (isEmpty(area)) {
        return;
    }
    const auto touches = [&area](Rect other) { return !isEmpty(overlap(area.inset(-1), other)); };
    for (auto near = std::ranges::find_if(areas, touches); near != areas.end();
         near = std::ranges::find_if(areas, touches)) {
        area = enclosing(area, *near);
        areas.erase(near);
    }
    areas.push_back(area);
}

} // namespace

std::vector<Rect> changedAreas(const DisplayList& before, const DisplayList& after, Rect canvas) {
    // Pair up equal calls in order. Any pairing is safe, since whatever is left unpaired is painted again.
    std::vector<Rect> areas;
    auto unpaired = before.begin();
    for (const DrawCall& call : after) {
        const auto twin = std::find(unpaired, before.end(), call);
        if (twin == before.end()) {
            addArea(areas, overlap(call.area, canvas));
            continue;
        }
        for (const DrawCall& gone : std::span(unpaired, twin)) {
            addArea(areas, overlap(gone.area, canvas));
        }
        unpaired = twin + 1;
    }
    for (const DrawCall& gone : std::span(unpaired, before.end())) {
        addArea(areas, overlap(gone.area, canvas));
    }
    return areas;
}

} // namespace deepwell::inline sdl
