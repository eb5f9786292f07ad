#include "replay/fumen_field.h"
#include "replay/fumen_quiz.h"
#include "text/input_error.h"
#include "text/unicode.h"
#include "text/words.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline replay {
namespace fumen {
namespace {

/// Undoes `%XX` and `%uXXXX`, each of which stands for one unit of UTF-16.
std::string unescaped(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        const std::size_t from = text.starts_with("%u") ? 2 : 1;
        const std::string_view hex = text.substr(from, 2 * from);
        std::uint16_t unit = 0;
        const bool escape =
            text.front() == '%' && hex.size() == 2 * from &&
            std::from_chars(hex.data(), hex.data() + hex.size(), unit, 16).ptr == hex.data() + hex.size();
        units += static_cast<char16_t>(escape ? unit : static_cast<unsigned char>(text.front()));
        text.remove_prefix(escape ? 3 * from : 1);
    }
    return utf8FromUtf16(units);
}

class Decoder {
public:
    explicit Decoder(std::string_view text) {
        if (text.size() > maxFumenBytes) {
            throw InputError({"fault.fumen.too_long", {maxFumenBytes}});
        }
        text_ = unescaped(text); // Links are often percent-encoded.
        at_ = std::min(text_.find("115@"), text_.find("110@"));
        if (at_ == std::string::npos) {
            throw InputError({"fault.fumen.no_mark"});
        }
        // The field of version 110 is two rows lower, so its cells are the last of ours.
        firstCell_ = text_[at_ + 2] == '0' ? 2 * fumenWidth : 0;
        at_ += 4;
        // A link may go on with other parameters or a fragment, and a sentence with its punctuation.
        text_.resize(std::min(text_.find_first_of("&#", at_), text_.find_last_not_of(" \t\r\n.,;!)]>\"'") + 1));
    }

    std::vector<FumenPage> run() {
        do {
            if (pages_.size() == maxFumenPages) {
                fail({"fault.fumen.too_many_pages", {maxFumenPages}});
            }
            readPage();
        } while (skipToDigit());
        return std::move(pages_);
    }

private:
    [[noreturn]] void fail(const Diagnostic& cause) const {
        throw InputError({"fault.fumen.at", {pages_.size() + 1, at_, cause}});
    }

    [[nodiscard]] int cellsInData() const { return cellCount - firstCell_; }

    bool skipToDigit() {
        at_ = std::min(text_.find_first_not_of("? \t\r\n", at_), text_.size());
        return at_ < text_.size();
    }

    int number(int length) {
        int value = 0;
        for (int place = 0; place < length; ++place) {
            if (!skipToDigit()) {
                fail({"fault.fumen.ends_early"});
            }
            const std::size_t digit = digits.find(text_[at_++]);
            if (digit == std::string_view::npos) {
                fail({"fault.fumen.digit"});
            }
            value += static_cast<int>(digit) << (6 * place);
        }
        return value;
    }

    void readPage() {
        if (unchangedPages_ > 0) {
            --unchangedPages_;
        } else {
            readField();
        }
        const int action = number(3);
        const int code = action % 8;
        const int flags = action / 32 / cellsInData();
        std::optional<FumenPiece> piece;
        if (code != 0) {
            const int state = states[action / 8 % 4];
            piece = {cellLetters[code], state, cellsOf(code, state, cellAt(firstCell_ + action / 32 % cellsInData()))};
            if (!std::ranges::all_of(piece->cells, inField)) {
                fail({"fault.fumen.piece"});
            }
        }
        if ((flags & commentFlag) != 0) {
            readComment();
        }
        pages_.push_back({rows(), piece, comment_});
        if ((flags & noLockFlag) == 0) {
            lock(piece, flags);
            comment_ = quizAfter(comment_, piece ? std::optional(piece->letter) : std::nullopt);
        }
    }

    void readField() {
        for (int index = firstCell_; index < cellCount;) {
            const int run = number(2);
            const int change = run / cellsInData() - 8;
            const int length = run % cellsInData() + 1;
            // Some editors write a last run that overshoots the field, and the viewers ignore the excess.
            for (const int end = std::min(index + length, cellCount); index < end; ++index) {
                field_[index] += change;
                if (field_[index] < 0 || field_[index] >= std::ssize(cellLetters)) {
                    fail({"fault.fumen.colour"});
                }
            }
            if (change == 0 && length == cellsInData()) {
                unchangedPages_ = number(1);
            }
        }
    }

    void readComment() {
        const auto length = static_cast<std::size_t>(number(2));
        std::string escaped;
        while (escaped.size() < length) {
            for (int group = number(5), count = 0; count < 4; ++count, group /= 96) {
                escaped += static_cast<char>(' ' + group % 96);
            }
        }
        comment_ = unescaped(escaped.substr(0, length));
    }

    [[nodiscard]] std::vector<std::string> rows() const {
        std::vector<std::string> rows;
        for (int y = fumenHeight - 1; y >= 0; --y) {
            std::string row;
            for (int x = 0; x < fumenWidth; ++x) {
                row += cellLetters[field_[indexOf({x, y})]];
            }
            if (!rows.empty() || row != std::string(fumenWidth, '.')) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    /// Turns this page's field into the one that the next page starts from.
    void lock(const std::optional<FumenPiece>& piece, int flags) {
        for (const Point cell : piece ? piece->cells : std::vector<Point>()) {
            field_[indexOf(cell)] = static_cast<int>(cellLetters.find(piece->letter));
        }
        int* const top = field_.data();
        int* const garbage = top + indexOf({0, -1});
        for (int* row = top; row != garbage; row += fumenWidth) {
            if (std::count(row, row + fumenWidth, 0) == 0) {
                std::copy_backward(top, row, row + fumenWidth);
                std::fill_n(top, fumenWidth, 0);
            }
        }
        if ((flags & riseFlag) != 0) {
            std::shift_left(field_.begin(), field_.end(), fumenWidth);
            std::fill_n(garbage, fumenWidth, 0);
        }
        for (int* row = top; row != garbage && (flags & mirrorFlag) != 0; row += fumenWidth) {
            std::reverse(row, row + fumenWidth);
        }
    }

    std::string text_;
    std::size_t at_ = 0;
    /// The index in our field of the first cell that the data describes.
    int firstCell_ = 0;
    Field field_{};
    /// How many coming pages have no field part.
    int unchangedPages_ = 0;
    std::string comment_;
    std::vector<FumenPage> pages_;
};

} // namespace
} // namespace fumen

std::vector<FumenPage> decodeFumen(std::string_view text) {
    return fumen::Decoder(text).run();
}

} // namespace deepwell::inline replay
