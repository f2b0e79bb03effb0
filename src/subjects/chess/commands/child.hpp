#pragma once

#include <sys/types.h>

#include <cstdio>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chess {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Another program, with pipes to its input and from its output. No shell is involved.
class Child {
public:
    /// The program is looked for on the PATH.
    static std::expected<std::unique_ptr<Child>, std::string> start(
        std::vector<std::string> command);

    Child(pid_t id, File input, File output);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// A program that has ended shows itself at the next read.
    void write(std::string_view text);
    /// Nothing if the output has ended, or nothing came for `seconds`.
    std::optional<std::string> read_line(int seconds);
    [[nodiscard]] std::FILE* output() const { return output_.get(); }
    /// Waits for the program to end, and tells whether it succeeded.
    bool finish();

private:
    pid_t id_;
    File input_;
    File output_;
    std::string unread_;
};

}  // namespace chess
