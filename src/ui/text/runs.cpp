#include "ui/text/runs.hpp"

#include <algorithm>
#include <span>

#include "base/scripts.hpp"
#include "base/text.hpp"
#include "document/characters.hpp"

namespace ui {
namespace {

using base::Writing;

struct Cluster {
    std::string_view text;
    Writing writing = Writing::none;
    Lettering lettering = Lettering::own;

    [[nodiscard]] bool is_own() const { return lettering == Lettering::own; }
    [[nodiscard]] bool is_letter() const { return writing != Writing::none; }
    [[nodiscard]] bool runs_leftwards() const { return writing == Writing::right_to_left; }
};

using Clusters = std::span<Cluster>;

std::vector<Cluster> clusters_of(std::string_view text) {
    std::vector<Cluster> clusters;
    while (!text.empty()) {
        const auto cluster = base::take_cluster(text);
        auto first = cluster;
        clusters.push_back({cluster, base::writing_of(base::take_character(first)),
                            is_all_own(cluster) ? Lettering::own : Lettering::system});
    }
    return clusters;
}

void set_lettering(Clusters clusters, Lettering lettering) {
    for (auto& cluster : clusters) cluster.lettering = lettering;
}

/// An English sentence that only opens or ends with an Arabic name still reads from the left.
bool reads_from_the_right(Clusters clusters) {
    const Cluster* last = nullptr;
    int lead = 0;
    for (const auto& cluster : clusters) {
        if (!cluster.is_letter()) continue;
        if (last == nullptr && !cluster.runs_leftwards()) return false;
        lead += cluster.runs_leftwards() ? 1 : -1;
        last = &cluster;
    }
    return last != nullptr && last->runs_leftwards() && lead > 0;
}

/// Gives the system each word of which we have only some letters. Returns whether those are so
/// many, as in Vietnamese or Greek, that the fonts would change at every other word.
bool keep_words_whole(Clusters clusters) {
    constexpr int words_to_each = 4;
    const auto in_word = [](const Cluster& each) { return each.writing == Writing::left_to_right; };
    int words = 0;
    int mixed = 0;
    for (auto start = std::ranges::find_if(clusters, in_word); start != clusters.end();) {
        const auto end = std::find_if_not(start, clusters.end(), in_word);
        const Clusters word(start, end);
        ++words;
        if (!std::ranges::all_of(word, &Cluster::is_own)) {
            // A letter that we have, or one that we lack only with these accents.
            const auto is_half_ours = [](const Cluster& each) {
                return each.is_own() || base::is_ascii(each.text.front());
            };
            mixed += std::ranges::any_of(word, is_half_ours) ? 1 : 0;
            set_lettering(word, Lettering::system);
        }
        start = std::find_if(end, clusters.end(), in_word);
    }
    return mixed > 0 && words_to_each * mixed >= words;
}

/// Spaces, digits and signs between two of the system's left-to-right letters go with them.
void join_system_runs(Clusters clusters) {
    auto last = clusters.end();
    for (auto each = clusters.begin(); each != clusters.end(); ++each) {
        if (!each->is_letter()) continue;
        const bool joins = !each->is_own() && !each->runs_leftwards();
        if (joins && last != clusters.end()) set_lettering({last, each}, Lettering::system);
        last = joins ? each : clusters.end();
    }
}

/// Commas, brackets and quotation marks belong to the sentence around, and so end a run.
void mark_right_to_left_runs(Clusters clusters) {
    constexpr std::string_view inside_a_run = " .-'0123456789";
    auto last = clusters.end();
    for (auto each = clusters.begin(); each != clusters.end(); ++each) {
        const bool open = last != clusters.end();
        if (each->runs_leftwards() || (open && !each->is_letter() && !is_all_own(each->text))) {
            set_lettering({open ? last : each, each + 1}, Lettering::system_right_to_left);
            last = each;
        } else if (!inside_a_run.contains(each->text.front()) && each->text != "\u00A0") {
            last = clusters.end();
        }
    }
}

}  // namespace

bool is_all_own(std::string_view text) {
    for (base::take_ascii(text); !text.empty(); base::take_ascii(text)) {
        if (!document::fonts_have(base::take_character(text))) return false;
    }
    return true;
}

std::string in_own_letters(std::string_view text) {
    if (is_all_own(text)) return std::string(text);
    std::string result;
    while (!text.empty()) {
        const auto cluster = base::take_cluster(text);
        const auto joined = is_all_own(cluster) ? std::string(cluster) : base::composed(cluster);
        result += is_all_own(joined) ? joined : cluster;
    }
    return result;
}

std::vector<TextRun> split_into_runs(std::string_view text) {
    if (is_all_own(text)) return {{text}};
    auto clusters = clusters_of(text);
    if (reads_from_the_right(clusters)) return {{text, Lettering::system_right_to_left}};
    if (keep_words_whole(clusters)) set_lettering(clusters, Lettering::system);
    join_system_runs(clusters);
    mark_right_to_left_runs(clusters);

    std::vector<TextRun> runs;
    for (const auto& cluster : clusters) {
        if (runs.empty() || runs.back().lettering != cluster.lettering) {
            runs.push_back({cluster.text, cluster.lettering});
        } else {
            runs.back().text = {runs.back().text.begin(), cluster.text.end()};
        }
    }
    return runs;
}

}  // namespace ui
