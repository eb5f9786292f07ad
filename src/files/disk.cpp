#include "files/disk.h"

#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fmt/core.h>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace deepwell {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

OpenFile openFile(const Path& file, bool forWriting) {
#ifdef _WIN32
    return OpenFile(_wfopen(file.c_str(), forWriting ? L"wb" : L"rb"));
#else
    return OpenFile(std::fopen(file.c_str(), forWriting ? "wb" : "rb"));
#endif
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

[[noreturn]] void failOn(const Path& file, std::string_view verb, std::error_code cause) {
    throw InputError(fmt::format("{}: cannot {} it: {}", utf8(file), verb, cause.message()));
}

/// This also refuses folders, and pipes and devices, on which a read could wait for ever.
std::uintmax_t sizeOf(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        failOn(file, "read", error);
    }
    return size;
}

std::error_code writeWhole(const Path& file, std::string_view contents) {
    const OpenFile stream = openFile(file, true);
    const bool written = stream && std::fwrite(contents.data(), 1, contents.size(), stream.get()) == contents.size() &&
                         flushToDisk(stream.get());
    return written ? std::error_code() : lastSystemError();
}

Path freeNameBeside(const Path& file) {
    std::error_code error;
    Path kept;
    int number = 0;
    do {
        kept = file;
        kept += fmt::format(".damaged-{}", ++number);
    } while (std::filesystem::exists(kept, error));
    return kept;
}

} // namespace

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const Path& file, std::size_t maxBytes) {
    if (sizeOf(file) > maxBytes) {
        throw InputError(fmt::format("{}: larger than the limit of {} KB", utf8(file), maxBytes / 1024));
    }
    return readStart(file, maxBytes);
}

std::string readStart(const Path& file, std::size_t count) {
    std::string contents(std::min<std::uintmax_t>(count, sizeOf(file)), '\0');
    const OpenFile stream = openFile(file, false);
    if (!stream || std::fread(contents.data(), 1, contents.size(), stream.get()) != contents.size()) {
        failOn(file, "read", lastSystemError());
    }
    return contents;
}

void writeAtomically(const Path& file, std::string_view contents) {
    if (std::error_code ignored; std::filesystem::is_other(file, ignored)) {
        throw InputError(utf8(file) + ": cannot write it: it is a device or a pipe, not a file");
    }
    // Two copies of the game may write the same file at once, so each has its own draft.
    Path draft = file;
    draft += fmt::format(".{:08x}.new", std::random_device()());
    std::error_code error = writeWhole(draft, contents);
    if (!error) {
        std::filesystem::rename(draft, file, error);
    }
    if (error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        failOn(file, "write", error);
    }
}

Path setAside(const Path& file) {
    std::error_code error;
    Path kept = freeNameBeside(file);
    std::filesystem::rename(file, kept, error);
    if (error) {
        failOn(file, "rename", error);
    }
    return kept;
}

std::vector<Path> filesIn(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (lowerCase(utf8(entry->path().extension())) == extension) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Path entryCalled(const Path& folder, std::string_view name) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (folded(utf8(entry->path().filename())) == folded(name)) {
            return entry->path();
        }
    }
    return {};
}

Path freeNameLike(const Path& wanted, const std::function<bool(const Path&)>& reusable) {
    std::error_code error;
    Path free = wanted;
    for (int number = 2; std::filesystem::exists(free, error) && !(reusable && reusable(free)); ++number) {
        free.replace_filename(
            pathFromUtf8(fmt::format("{} ({}){}", utf8(wanted.stem()), number, utf8(wanted.extension()))));
    }
    return free;
}

} // namespace deepwell
