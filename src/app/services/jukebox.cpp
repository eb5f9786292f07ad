#include "app/services/jukebox.h"

#include "files/input_error.h"

namespace deepwell {

Jukebox::Jukebox(Speaker& speaker, Desktop& desktop, const Path& folder, std::uint64_t seed)
    : speaker_(speaker), desktop_(desktop), random_(seed, Stream::Cosmetic), tracks_(filesIn(folder, ".ogg")) {
    if (tracks_.empty()) {
        desktop_.alert(utf8(folder) + ": the music is missing; there is no .ogg file here");
    }
}

void Jukebox::playAnother() {
    while (speaker_.available()) {
        if (unheard_.empty()) {
            unheard_ = tracks_;
            std::erase(unheard_, playing_);
        }
        if (unheard_.empty()) {
            return;
        }
        const Path track = unheard_[random_.below(static_cast<int>(unheard_.size()))];
        std::erase(unheard_, track);
        try {
            speaker_.loop(track);
            playing_ = track;
            return;
        } catch (const InputError& error) {
            desktop_.alert(error.what());
            std::erase(tracks_, track);
        }
    }
}

} // namespace deepwell
