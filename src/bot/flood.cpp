#include "bot/flood.h"

#include "core/rotation.h"

#include <algorithm>
#include <numeric>

namespace deepwell::inline bot {

Flood::Flood(const PieceModel& model, const Board& board) : model_(model), board_(board) {
    // The board is copied once for each row of a piece, moved down by that row.
    std::array<ColumnBits, std::size_t{maxBoxSize} * maxWellWidth> lowered;
    // Taking two columns at a time lets the compiler shift them together.
    for (int x = 0; x < board.width(); x += 2) {
        const std::array pair{board.column(x), board.column(x + 1)};
#pragma GCC unroll 5
        for (int y = 0; y < maxBoxSize; ++y) {
            lowered[y * maxWellWidth + x] = raised(pair[0], -y);
            lowered[y * maxWellWidth + x + 1] = raised(pair[1], -y);
        }
    }
    int state = 0;
    for (const PieceModel::Form& form : model.forms) {
        const int columns = form.twin == state ? form.columns : 0;
        ColumnSet pockets = 0;
        const ColumnBits rows = form.rows;
        const auto record = [&](int x, ColumnBits blocked) {
            const ColumnBits room = rows & ~blocked;
            const ColumnBits sky = room & (blocked - 1);
            free_[at(state, x)] = room;
            reached_[at(state, x)] = sky;
            pockets = 2 * pockets + (sky < room ? 1 : 0);
        };
        if (form.cells.size() == 4) {
            // Tetrominoes are worth a case of their own, without the inner loop.
            const std::array cells{&lowered[form.cells[0]], &lowered[form.cells[1]], &lowered[form.cells[2]],
                                   &lowered[form.cells[3]]};
            for (int x = columns - 1; x >= 0; --x) {
                record(x, cells[0][x] | cells[1][x] | cells[2][x] | cells[3][x]);
            }
        } else {
            for (int x = columns - 1; x >= 0; --x) {
                record(x, std::accumulate(form.cells.begin(), form.cells.end(), ColumnBits{0},
                                          [&](ColumnBits all, int cell) { return all | lowered[cell + x]; }));
            }
        }
        pockets_[state++] = pockets;
    }
}

void Flood::fillFromAbove() {
    // Most boards have no resting place that takes a turn to get to.
    bool complete = true;
    for (int state = 0; state < mostStates; ++state) {
        complete = (pockets_[state] == 0 || slideIntoPockets(state)) && complete;
    }
    if (!complete || model_.spins) {
        copyTwins();
        spread(false, ~ColumnBits{0});
    }
}

/// Floods by falls and shifts alone, and returns whether that reached every resting place.
bool Flood::slideIntoPockets(int state) {
    ColumnSet open = pockets_[state];
    for (bool grew = true; grew && open != 0;) {
        grew = false;
        for (ColumnSet rest = open; rest != 0; rest &= rest - 1) {
            const int x = std::countr_zero(rest);
            const ColumnBits room = free_[at(state, x)];
            ColumnBits& got = reached_[at(state, x)];
            const ColumnBits fresh = beside(state, x) & room & ~got;
            got |= fallen(fresh, room);
            open &= ~(got == room ? ColumnSet{1} << x : 0);
            grew = grew || fresh != 0;
        }
    }
    open_[state] = open;
    ColumnBits missed = 0;
    for (; open != 0; open &= open - 1) {
        const int index = at(state, std::countr_zero(open));
        missed |= restingIn(free_[index]) & ~reached_[index];
    }
    return missed == 0;
}

void Flood::copyTwins() {
    statesFlooded_ = static_cast<int>(model_.forms.size());
    for (int state = 0; state < statesFlooded_; ++state) {
        if (const PieceModel::Form& form = model_.forms[state]; form.twin != state) {
            std::copy_n(&free_[at(form.twin, 0)], form.columns, &free_[at(state, 0)]);
            std::copy_n(&reached_[at(form.twin, 0)], form.columns, &reached_[at(state, 0)]);
            open_[state] = open_[form.twin];
        }
    }
}

bool Flood::fillFrom(int state, Point corner, bool grounded, int floor) {
    copyTwins();
    if (!has(state, corner.x) || corner.y < floor || corner.y >= maxWellRows ||
        (free_[at(state, corner.x)] & rowBit(corner.y)) == 0) {
        return false;
    }
    reached_ = {};
    for (int each = 0; each < statesFlooded_; ++each) {
        pockets_[each] = open_[each] = (ColumnSet{1} << model_.forms[each].columns) - 1;
    }
    const ColumnBits room = free_[at(state, corner.x)];
    reached_[at(state, corner.x)] = fallen(rowBit(corner.y), room) & (grounded ? restingIn(room) : ~rowsBelow(floor));
    spread(grounded, ~rowsBelow(floor));
    return true;
}

/// Floods by falls, shifts and turns into the `allowed` rows, until nothing new is reached.
void Flood::spread(bool grounded, ColumnBits allowed) {
    for (bool grew = true; grew;) {
        grew = false;
        Positions pushed;
        const Positions& sources = model_.lastBoxColumn ? pushed = pushedInside() : reached_;
        for (int state = 0; state < statesFlooded_; ++state) {
            for (ColumnSet rest = open_[state]; rest != 0; rest &= rest - 1) {
                const int x = std::countr_zero(rest);
                const ColumnBits room = free_[at(state, x)];
                const ColumnBits kept = allowed & (grounded ? restingIn(room) : room);
                ColumnBits& got = reached_[at(state, x)];
                const ColumnBits targets = allowed & room & ~got;
                const ColumnBits entries = (beside(state, x) & targets) | turnsFrom(sources, state, x, targets).any;
                const ColumnBits fresh = fallen(entries, room) & kept & ~got;
                got |= fresh;
                open_[state] &= ~(got == kept ? ColumnSet{1} << x : 0);
                grew = grew || fresh != 0;
            }
        }
    }
}

int Flood::countLandings() const {
    int count = 0;
    int state = 0;
    for (const PieceModel::Form& form : model_.forms) {
        if (form.twin == state) {
            // A column without a pocket has one landing.
            count += form.columns;
            for (ColumnSet rest = pockets_[state]; rest != 0; rest &= rest - 1) {
                --count;
                for (ColumnBits each = landings(state, std::countr_zero(rest)); each != 0; each &= each - 1) {
                    ++count;
                }
            }
        }
        ++state;
    }
    return count;
}

Flood::Turns Flood::turnsFrom(const Positions& sources, int state, int x, ColumnBits targets) const {
    Turns turns;
    for (const PieceModel::Kick& kick : model_.forms[state].kicks[x]) {
        ColumnBits hits = targets & kick.source.in(sources);
        hits &= hits == 0 ? 0 : ~kick.firstKick.in(free_);
        if (hits != 0) {
            for (const PieceModel::Probe& earlier : kick.earlierKicks) {
                hits &= ~earlier.in(free_);
            }
            hits &= kick.watched.empty() ? hits : ~barredByMiddleColumn(kick);
            turns.any |= hits;
            turns.byLongKick |= kick.isLong ? hits : 0;
        }
    }
    return turns;
}

ColumnBits Flood::barredByMiddleColumn(const PieceModel::Kick& kick) const {
    ColumnBits decided = 0;
    ColumnBits barred = 0;
    for (const auto& [cell, inMiddle] : kick.watched) {
        const ColumnBits blocked = cell.x < 0 || cell.x >= board_.width()
                                       ? ~ColumnBits{0}
                                       : raised(board_.column(cell.x), -cell.y) | rowsBelow(std::max(0, -cell.y));
        barred |= inMiddle ? blocked & ~decided : 0;
        decided |= blocked;
    }
    return barred;
}

/// The reached positions after the push that some rules give a piece before it turns.
Flood::Positions Flood::pushedInside() const {
    Positions pushed{};
    for (int state = 0; state < statesFlooded_; ++state) {
        const PieceModel::Form& form = model_.forms[state];
        const ColumnBits tooLow = rowsBelow(form.corner.y);
        for (int x = 0; x < form.columns; ++x) {
            const ColumnBits got = reached_[at(state, x)];
            pushed[at(state, std::clamp(x, form.corner.x, form.corner.x + *model_.lastBoxColumn))] |=
                (got & ~tooLow) | ((got & tooLow) != 0 ? rowBit(form.corner.y) : 0);
        }
    }
    return pushed;
}

} // namespace deepwell::inline bot
