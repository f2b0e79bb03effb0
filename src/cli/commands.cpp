#include "cli/commands.hpp"

#include <CLI/CLI.hpp>

#include "cli/check_command.hpp"
#include "cli/text_command.hpp"

namespace cli {
namespace {

/// Has CLI11 read the command's operands and options into `call`.
void define(const Command& command, CLI::App& program, Call& call) {
    const std::string name(command.name);
    const std::string operand(command.operand);
    auto* own = program.add_subcommand(name, std::string(command.help));
    own->usage("Usage: guide " + name + " " + operand + (command.takes_several ? "…" : ""));
    auto* operands = own->add_option(operand, call.operands)->required()->type_name("");
    if (!command.takes_several) operands->expected(1);
    for (const auto& option : command.options) {
        const std::string flag(option.name);
        const std::string help(option.help);
        CLI::Option* added = nullptr;
        if (const auto whole = option.whole) {
            added = own->add_option(flag, call.numbers[option.name] = whole->usual, help);
            added->capture_default_str()->check(CLI::Range(whole->lowest, whole->highest));
        } else {
            added = own->add_option(flag, call.texts[option.name], help);
        }
        added->type_name(std::string(option.value))->required(option.required)->take_last();
    }
}

}  // namespace

Commands commands_with(std::initializer_list<void (*)(Commands&)> subjects) {
    Commands to;
    to.add(check_command, text_command);
    for (const auto add_subject : subjects) add_subject(to);
    return to;
}

int run(const Commands& commands, const course::Vocabulary& vocabulary,
        std::span<const std::string_view> arguments, std::ostream& out, std::ostream& errors) {
    constexpr int not_carried_out = 2;
    CLI::App program("", "guide");
    program.usage("Usage: guide COMMAND …");
    program.require_subcommand(1);
    std::map<std::string_view, Call> calls;
    for (const auto* command : commands) {
        const Call empty{.vocabulary = vocabulary, .out = out, .errors = errors};
        define(*command, program, calls.emplace(command->name, empty).first->second);
    }
    const auto help = [&] { return program.help("", CLI::AppFormatMode::All); };
    try {
        program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        out << help();
        return 0;
    } catch (const CLI::ParseError& error) {
        errors << error.what() << "\n" << help();
        return not_carried_out;
    }
    const auto& command = *commands.find(program.get_subcommands().front()->get_name());
    const auto outcome = command.run(calls.at(command.name));
    if (!outcome) errors << outcome.error() << '\n';
    return outcome.value_or(not_carried_out);
}

}  // namespace cli
