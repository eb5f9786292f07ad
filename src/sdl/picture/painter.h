#pragma once

#include "ports/screenshots.h"
#include "ports/skin_images.h"
#include "sdl/picture/display_list.h"
#include "sdl/picture/font.h"

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace deepwell::inline sdl {

/// The canvas, in memory. It notes what a screen draws and paints only where that differs from the last frame,
/// so a key press costs a few thousand pixels and a still screen none.
class Painter : public Canvas, public SkinImages, public Screenshots {
public:
    /// Throws if a picture or the font is missing or broken. The background and the tiles are blank until loaded.
    explicit Painter(const Path& assets);

    [[nodiscard]] Rect viewport() const override { return viewport_; }
    /// Resizes the picture in memory to the viewport. Column 0 of the picture is the viewport's left edge.
    void setViewport(Rect viewport);
    void fill(Rect area, Rgba colour) override;
    void picture(Picture picture, Rect part, Point at, Rgba tint) override;
    void tile(Colour colour, Rect area, Rgba tint) override;
    void text(std::string_view line, Point topLeft, int scale, Rgba colour) override;
    int textWidth(std::string_view line) override { return font_.width(line); }

    [[nodiscard]] bool isPicture(const Path& file) const override;
    void loadBackground(const Path& picture, BackgroundSource source) override;
    [[nodiscard]] std::string backgroundAsPng() const override;
    void loadScenery(const Path& depths, const Path& sprites) override;
    void loadTiles(const Path& sheet) override { layTiles(sheet, SDL_BLENDMODE_NONE); }
    void markTiles(const Path& sheet) override { layTiles(sheet, SDL_BLENDMODE_BLEND); }

    [[nodiscard]] std::string frameAsPng() const override;

    /// Paints what was drawn since the last call, and returns the areas of the pixels that changed.
    std::vector<Rect> finishFrame();
    [[nodiscard]] SDL_Surface& pixels() const { return *pixels_; }

private:
    /// Only checks that the file is there. It is loaded when it is first drawn, since many games never need it.
    void loadLater(Picture picture, const Path& file);
    SDL_Surface& surfaceOf(Picture picture);
    void layTiles(const Path& sheet, SDL_BlendMode mode);
    void add(DrawCall call);
    void cropBackground();
    void paint(const DrawCall& call, Rect clip);
    void blit(SDL_Surface& source, const DrawCall& call);
    SDL_Surface& tileImage(int colour, int size);

    Rect viewport_ = safeArea;
    Surface pixels_;
    Font font_;
    std::map<Picture, Surface> pictures_;
    std::map<Picture, Path> files_;
    /// The background as it was loaded, which each viewport crops anew. It is null if the background has exactly the
    /// size of the widest viewport.
    Surface uncropped_;
    Surface tileSheet_;
    /// The resized tiles are cached here by their colour and size.
    std::map<std::pair<int, int>, Surface> tiles_;
    DisplayList shown_;
    DisplayList drawn_;
};

} // namespace deepwell::inline sdl
