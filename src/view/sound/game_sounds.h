#pragma once

#include "core/events.h"
#include "ports/desktop.h"
#include "ports/speaker.h"
#include "rules/look.h"

namespace deepwell::inline view {

/// Plays what the events call for. Each sound comes once, or a slide to the wall would pile ten of them up.
void playSounds(Speaker& speaker, const EventLog& events, const Look& look);

/// Returns the sound that a ruleset with this look plays in place of `sound`, such as a beep on a handheld.
Sound soundIn(const Look& look, Sound sound);

/// Rumbles a gamepad once for the strongest of the events that belong to this seat.
void playRumble(Desktop& desktop, int device, const EventLog& events, int seat);

} // namespace deepwell::inline view
