#include "files/console_output.h"
#include "files/folders.h"
#include "files/languages.h"
#include "sdl/arguments.h"
#include "sdl/main_loop.h"
#include "sdl/mixer.h"
#include "sockets/asio_network.h"

#include <iostream>

namespace deepwell::inline sdl {
namespace {

constexpr int exitFailed = 1;
constexpr int exitBadArguments = 2;

/// Describes an error that ends the program. No App exists at that point, so this loads the languages itself.
std::string describeFatal(const std::exception& error, const std::string& language) {
    try {
        Strings strings = readLanguages(installFolder() / "assets" / "lang");
        std::vector<std::string> wanted = systemLanguages();
        wanted.insert(wanted.begin(), language);
        strings.choose(wanted);
        return strings.describe(diagnosticOf(error));
    } catch (const InputError&) {
        return inEnglish(diagnosticOf(error));
    }
}

int play(const Launch& launch) {
    try {
        const Path assets = launch.installFolder / "assets";
        Window window(assets / "images" / "icon.png");
        Painter painter(assets);
        Mixer mixer(assets / "sounds");
        if (!mixer.available()) {
            window.log(mixer.failure());
        }
        AsioNetwork network(launch.boundIp);
        App app(launch, {mixer, window, painter, painter, network});
        MainLoop(app, window, painter).run();
        return 0;
    } catch (const std::exception& error) {
        showError(describeFatal(error, launch.language));
        return exitFailed;
    }
}

int run(int count, char** arguments) {
    surviveFileSizeLimit();
    std::string language;
    std::optional<ConsoleOutput> console(std::in_place);
    try {
        const std::optional<Launch> launch = readArguments(count, arguments, language);
        // On Windows, closing a console ends every program that is attached to it, so the game lets go of it.
        console.reset();
        return launch ? play(*launch) : 0;
    } catch (const std::exception& error) {
#ifdef _WIN32
        showError(describeFatal(error, language)); // A shortcut or a double click starts the game with no console.
#else
        std::cerr << "deepwell: " << describeFatal(error, language) << '\n';
#endif
        return exitBadArguments;
    }
}

} // namespace
} // namespace deepwell::inline sdl

int main(int argc, char* argv[]) {
    return deepwell::run(argc, argv);
}
