// The details under one entry of a lab, as numbers, ranges, formats and fixed words.
#pragma once

#include "course/labs/lab_declaration.hpp"
#include "course/labs/lab_lines.hpp"

namespace course {

struct LabDetails {
    const LabEntry& entry;
    const expr::Scope& scope;
    const base::Reporter& report;

    /// Empty if it is not given.
    [[nodiscard]] LabText text(std::string_view key) const;

    /// The place of its value among the comma-separated `words`.
    template <typename Choice>
    [[nodiscard]] Choice choice(const std::string& key, const std::string& words,
                                Choice otherwise) const {
        return static_cast<Choice>(
            place_among(key, words).value_or(static_cast<std::size_t>(otherwise)));
    }

    [[nodiscard]] double number(const LabText& written) const;
    [[nodiscard]] std::string words(const LabText& written) const;
    [[nodiscard]] std::optional<LabPair> range() const;
    [[nodiscard]] std::vector<LabPair> places() const;
    [[nodiscard]] std::optional<base::NumberFormat> format() const;

private:
    [[nodiscard]] std::optional<std::size_t> place_among(const std::string& key,
                                                         const std::string& words) const;
};

}  // namespace course
