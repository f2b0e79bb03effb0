// One file of a folder, once its use is known.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "document/markdown/reading.hpp"

namespace course {

enum class FileKind : std::uint8_t {
    home,
    checklist,
    reference,
    chapter,
    practice,
    data,
    picture,
    linked,  ///< any other, which counts only if a link or a picture leads to it
};

struct Source {
    std::string path;
    FileKind kind = FileKind::home;
    std::string text;           ///< decoded; empty for a picture or a linked file
    std::string_view bytes;     ///< among the files that it came from
    std::string_view activity;  ///< of a file of practice
    document::Dialect dialect = document::Dialect::notes;
};

}  // namespace course
