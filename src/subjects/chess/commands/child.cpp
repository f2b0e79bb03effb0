#include "subjects/chess/commands/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace chess {
namespace {

struct Pipe {
    File reading;
    File writing;
};

std::optional<Pipe> open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return std::nullopt;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#ifdef F_SETPIPE_SZ
    // With more room, an unpacker can work on while its output is being used.
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
#endif
    return Pipe{File(fdopen(ends[0], "r")), File(fdopen(ends[1], "w"))};
}

}  // namespace

std::expected<std::unique_ptr<Child>, std::string> Child::start(std::vector<std::string> command) {
    auto input = open_pipe();
    auto output = open_pipe();
    if (!input || !output) return std::unexpected("Too many files are open.");
    // Otherwise writing to a program that has ended would end this one without a word.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (auto& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input->reading.get()), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output->writing.get()), STDOUT_FILENO);
    pid_t id = 0;
    const int error =
        posix_spawnp(&id, command.front().c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return std::unexpected(command.front() + " could not be started: " +
                               std::generic_category().message(error) + ".");
    }
    return std::make_unique<Child>(id, std::move(input->writing), std::move(output->reading));
}

Child::Child(pid_t id, File input, File output)
    : id_(id), input_(std::move(input)), output_(std::move(output)) {}

Child::~Child() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    finish();
}

void Child::write(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), input_.get()));
    static_cast<void>(std::fflush(input_.get()));
}

std::optional<std::string> Child::read_line(int seconds) {
    while (!unread_.contains('\n')) {
        pollfd waiting{.fd = fileno(output()), .events = POLLIN};
        if (poll(&waiting, 1, seconds * 1000) <= 0) return std::nullopt;
        std::array<char, 4096> block{};
        const auto length = read(waiting.fd, block.data(), block.size());
        if (length <= 0) return std::nullopt;
        unread_.append(block.data(), static_cast<std::size_t>(length));
    }
    auto line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool Child::finish() {
    input_.reset();
    int status = 0;
    return waitpid(std::exchange(id_, 0), &status, 0) > 0 && status == 0;
}

}  // namespace chess
