#include "app/settings/binding_editor.h"

#include "app/ui/key_help.h"
#include "app/ui/page.h"
#include <algorithm>

namespace deepwell {

namespace {

constexpr Millis timeToAnswer{6000};

} // namespace

std::vector<MenuRow> BindingEditor::rows(bool pad) {
    std::vector<MenuRow> rows;
    if (!pad) {
        rows.push_back(presetRow());
    }
    for (std::size_t index = 0; index < commandNames.size(); ++index) {
        rows.push_back(commandRow(static_cast<Command>(index), pad));
    }
    const auto reset = [this, pad] {
        resetAsked_ = !resetAsked_;
        if (!resetAsked_) {
            bindings(pad) = pad ? Settings().buttons : Settings().keys;
            context_.commitSettings();
        }
    };
    rows.push_back({context_.strings(resetAsked_ ? "bind.reset_again" : "bind.reset"), reset});
    return rows;
}

MenuRow BindingEditor::presetRow() {
    std::vector<Preset> presets = keyboardPresets();
    if (std::ranges::count(presets, bindings(false), &Preset::bindings) == 0) {
        custom_ = bindings(false);
    }
    if (custom_) {
        presets.push_back({"custom", *custom_});
    }
    const auto count = std::ssize(presets);
    const auto place = std::ranges::find(presets, bindings(false), &Preset::bindings) - presets.begin();
    const auto choose = [=, this](int step) {
        bindings(false) = presets[(place + step + count) % count].bindings;
        context_.commitSettings();
    };
    const Strings& strings = context_.strings;
    return {.label = strings("bind.preset"),
            .value = strings("preset." + std::string(presets[place].id)),
            .adjust = choose,
            .help = strings("bind.preset_help")};
}

MenuRow BindingEditor::commandRow(Command command, bool pad) {
    const Strings& strings = context_.strings;
    MenuRow row{.label = nameOfCommand(command),
                .activate =
                    [=, this] {
                        question_ = {command, pad, context_.now + timeToAnswer};
                    },
                .help = strings("bind.help")};
    for (const Key key : bindings(pad).keysFor(command)) {
        row.value += (row.value.empty() ? "" : " / ") + keyLabel(context_, key);
        if (const Command owner = *bindings(pad).commandOf(key); owner != command) {
            row.warns = true;
            row.help = strings("bind.taken", {keyLabel(context_, key), nameOfCommand(owner)});
        }
    }
    if (row.value.empty()) {
        row.value = strings("bind.none");
        row.warns = actionOf(command).has_value();
    }
    return row;
}

void BindingEditor::onKey(const KeyInput& input) {
    if (!input.pressed()) {
        return;
    }
    if (input.key == Key::Escape || onPad(input.key) != question_->pad) {
        cancel();
        return;
    }
    Bindings& changed = bindings(question_->pad);
    const std::optional<Command> owner = changed.commandOf(input.key);
    if (owner && owner != question_->command && question_->contested != input.key) {
        question_->contested = input.key;
        question_->expires = context_.now + timeToAnswer;
        return;
    }
    if (owner == question_->command) {
        changed.unbind(input.key);
    } else {
        changed.bind(question_->command, input.key);
    }
    question_.reset();
    context_.commitSettings();
}

void BindingEditor::draw(Canvas& canvas) const {
    if (!question_) {
        return;
    }
    const Strings& strings = context_.strings;
    const std::string command = nameOfCommand(question_->command);
    const std::string cancelling = "\n" + strings("bind.cancel");
    if (const std::optional<Key> key = question_->contested) {
        const std::string owner = nameOfCommand(*bindings(question_->pad).commandOf(*key));
        drawQuestion(canvas, strings("bind.taken", {keyLabel(context_, *key), owner}),
                     strings("bind.move", {command}) + cancelling);
    } else {
        drawQuestion(canvas, strings(question_->pad ? "bind.ask_button" : "bind.ask_key", {command}),
                     strings(bindings(question_->pad).keysFor(question_->command).size() < Bindings::mostKeys
                                 ? "bind.remove"
                                 : "bind.full") +
                         cancelling);
    }
}

std::string BindingEditor::nameOfCommand(Command command) const {
    return context_.strings("command." + std::string(commandNames[static_cast<std::size_t>(command)]));
}

} // namespace deepwell
