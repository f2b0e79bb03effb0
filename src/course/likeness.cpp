#include "course/likeness.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <span>
#include <tuple>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "sim/random.hpp"

namespace course {
namespace {

// Samples are stored, so neither these nor the hash may change.
constexpr std::size_t stretch_bytes = 16;
constexpr std::size_t sample_size = 32;
constexpr std::size_t pages_sampled = 16;

using Hashes = std::vector<std::uint32_t>;

void sort_out(Hashes& hashes) {
    std::ranges::sort(hashes);
    hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
}

/// Of every stretch of the page's words, in rising order.
Hashes hashes_of(const Page& page) {
    std::string words;
    document::for_each_block(page, [&](const document::Block& block) {
        for (const auto& span : block.text) words += span.text;
        words += block.source + " ";
    });
    words.resize(std::max(words.size(), stretch_bytes));
    Hashes hashes;
    for (std::size_t at = 0; at + stretch_bytes <= words.size(); ++at)
        hashes.push_back(static_cast<std::uint32_t>(
            sim::mix(base::lasting_hash(std::string_view(words).substr(at, stretch_bytes)))));
    sort_out(hashes);
    return hashes;
}

struct Wording {
    Hashes all;
    std::string samples;
    std::size_t pages = 0;

    void add(const Page& page) {
        const auto hashes = hashes_of(page);
        all.insert(all.end(), hashes.begin(), hashes.end());
        if (++pages > pages_sampled) return;
        char before = ' ';
        for (const auto hash : std::span(hashes).first(std::min(hashes.size(), sample_size)))
            samples += std::exchange(before, ',') + std::to_string(hash);
    }

    /// The share of a sample that is somewhere in the course.
    [[nodiscard]] double share_of(std::string_view sample) const {
        const auto written = base::split(sample, ',');
        const auto found = std::ranges::count_if(written, [&](std::string_view digits) {
            std::uint32_t hash = 0;
            std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), hash);
            return std::ranges::binary_search(all, hash);
        });
        return static_cast<double>(found) / static_cast<double>(written.size());
    }

    /// The share of pages that the two have in common, out of those of the smaller.
    [[nodiscard]] double likeness_to(std::span<const std::string_view> earlier,
                                     double least_share) const {
        const auto alike = std::ranges::count_if(
            earlier, [&](auto sample) { return share_of(sample) >= least_share; });
        return earlier.empty() ? 0
                               : static_cast<double>(alike) /
                                     static_cast<double>(std::min(earlier.size(), pages));
    }
};

Wording wording_of(const Course& course) {
    Wording wording;
    for (const auto& chapter : course.chapters) wording.add(chapter);
    if (course.chapters.empty()) wording.add(course.home);
    sort_out(wording.all);
    return wording;
}

std::string_view name_in(std::string_view line) { return line.substr(0, line.find(' ')); }

std::string name_among(std::span<const std::string_view> lines, const std::string& id,
                       const Wording& wording) {
    std::string name;
    double best = 0;
    for (const auto line : lines) {
        const auto fields = base::split(line, ' ');
        // Where the titles agree, fewer of the words need to.
        const bool has_id = fields[0] == id || fields[0].starts_with(id + "-0");
        const double likeness =
            wording.likeness_to(std::span(fields).subspan(1), has_id ? 0.2 : 0.5);
        const double merit = likeness + (has_id ? 1 : 0);
        if ((has_id ? likeness >= 0.5 : likeness > 0.5) && merit > best)
            std::tie(name, best) = std::pair(fields[0], merit);
    }
    if (!name.empty()) return name;
    return std::ranges::contains(lines, id, name_in) ? id + "-0" + base::short_hash(wording.samples)
                                                     : id;
}

}  // namespace

Recognition recognise(const Course& course, std::string_view known) {
    auto lines = base::split(known, '\n');
    std::erase(lines, "");
    Recognition found{course.id()};
    std::string own = course.id();
    if (!course.has_written_id) {
        const auto wording = wording_of(course);
        found.name = name_among(lines, course.id(), wording);
        own = found.name + wording.samples;
        // A part of a course must not stand for the whole, which another might share only that
        // with.
        const auto pages_in = [](std::string_view line) { return std::ranges::count(line, ' '); };
        std::erase_if(lines, [&](auto line) {
            return name_in(line) == found.name && 2 * pages_in(own) > pages_in(line);
        });
    }
    if (!std::ranges::contains(lines, found.name, name_in)) lines.emplace_back(own);
    for (const auto line : lines) found.known.append(line).append("\n");
    return found;
}

}  // namespace course
