#pragma once

// This file has the smart pointers that own SDL's resources, and helpers for creating and using them.

#include "ports/canvas.h"
#include "text/input_error.h"

#include <SDL.h>
#include <memory>
#include <string>

namespace deepwell::inline sdl {

template <auto release>
struct Releaser {
    template <typename Resource>
    void operator()(Resource* resource) const {
        release(resource);
    }
};

template <typename Resource, auto release>
using Owned = std::unique_ptr<Resource, Releaser<release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

/// Keeps a library open for as long as it lives. It is the first member of whatever uses that library.
template <auto shutDown>
class LibraryScope {
public:
    LibraryScope() = default;
    LibraryScope(const LibraryScope&) = delete;
    LibraryScope& operator=(const LibraryScope&) = delete;
    ~LibraryScope() { shutDown(); }
};

/// Passes on what SDL returned, or throws with SDL's reason if that was null.
template <typename Resource>
Resource* required(Resource* resource, const char* faultKey) {
    if (resource == nullptr) {
        throw DiagnosticError({faultKey, {SDL_GetError()}});
    }
    return resource;
}

/// Passes on what SDL loaded from one of the game's own files, or throws with the file's name if that was null.
template <typename Resource>
Resource* loadedFrom(Resource* resource, const std::string& file) {
    if (resource == nullptr) {
        throw DiagnosticError({"fault.system.asset", {SDL_GetError()}, {file}});
    }
    return resource;
}

inline Surface makeSurface(int width, int height, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    return Surface(required(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format), "fault.system.picture"));
}

inline SDL_Rect toSdl(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

/// The pixels of row `y` of a 32-bit surface.
inline Uint32* pixelRow(const SDL_Surface& surface, int y) {
    return static_cast<Uint32*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * (surface.pitch / 4);
}

} // namespace deepwell::inline sdl
