#pragma once

#include "net/message.h"
#include "ports/canvas.h"
#include "text/strings.h"

namespace deepwell::inline screens {

/// Returns the names of the ruleset and the mode, such as "Modern · Versus".
std::string nameOf(const Strings& strings, const Offer& offer);

/// Returns the name that a player gave, or else their rival's name or their seat's number.
std::string lobbyName(const Strings& strings, const Roster::Seat& player, int seat);

/// Draws what a lobby is to play, and a card for each seat.
void drawRoster(Canvas& canvas, const Strings& strings, const Roster& roster, Rect area);

} // namespace deepwell::inline screens
