#include "document/markdown/lifting.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "document/markdown/delimiters.hpp"
#include "document/resolve.hpp"

namespace document {
namespace {

constexpr auto absent = std::string_view::npos;
constexpr std::size_t longest_tag = 200;
constexpr std::size_t longest_inside_tag = 1000;

struct Tag {
    std::string name;  ///< in lower case, and with its / if it closes
    std::string_view written;
};

Tag tag_at(std::string_view text) {
    text = text.substr(0, longest_tag);
    const auto end = text.find_first_of("<>", 1);
    if (!text.starts_with('<') || end == absent || text[end] != '>') return {};
    return {base::lower_case(text.substr(1, text.find_first_of(" \t\n/>", 2) - 1)),
            text.substr(0, end + 1)};
}

class Lifter {
public:
    Lifter(std::string_view source, const Reading& reading, const base::Reporter& report)
        : survey_(survey_of(source, reading.dialect)),
          lowered_(base::lower_case(source)),
          spot_{source, survey_, reading.dialect},
          reading_(reading),
          report_(report) {}

    Lifting run() {
        start_line();
        while (spot_.at < spot_.source.size()) {
            auto rest = spot_.rest();
            copy(base::take_while(rest, [](char c) {
                     return base::is_letter(c) || c == ' ';
                 }).size());
            if (rest.empty()) break;
            if (rest.front() == '\n') {
                end_line();
            } else if (rest.front() >= token::opening && rest.front() <= token::added_line) {
                replace(1, "\uFFFD");
            } else if (survey_.is_code[spot_.at] || !take_special(rest)) {
                copy(1);
            }
        }
        made_.names_values = survey_.names_values;
        return std::move(made_);
    }

private:
    void copy(std::size_t length) { replace(length, spot_.source.substr(spot_.at, length)); }

    void replace(std::size_t length, std::string_view text) {
        const auto lost = std::ranges::count(spot_.source.substr(spot_.at, length), '\n');
        made_.text.append(text).append(lost, token::lost_line);
        line_ += static_cast<int>(lost);
        spot_.at += length;
    }

    void add(LiftedKind kind, std::size_t length, std::string text = {}) {
        const auto number = std::to_string(made_.pieces.size());
        made_.pieces.push_back({kind, std::move(text), spot_.source.substr(spot_.at, length)});
        replace(length, token::opening + number + token::closing);
    }

    /// What a code host would also leave as text is a problem only where it was never ours.
    void complain(const std::string& message) const {
        if (reading_.dialect == Dialect::notes) report_(line_, message);
    }

    void start_line() {
        auto rest = spot_.rest();
        indent_ = base::take_while(rest, [](char c) { return c == ' ' || c == '\t' || c == '>'; });
        spot_.words_start = spot_.at + indent_.size();
        if (rest.starts_with('\n')) in_field_ = false;
        const auto markers = base::take_while(rest, [](char c) {
            return base::is_digit(c) || std::string_view(" >-*+.)").contains(c);
        });
        spot_.item_start = spot_.words_start + markers.rfind(' ') + 1;
        spot_.quotes = std::ranges::count(indent_, '>') + std::ranges::count(markers, '>');
    }

    void end_line() {
        // A break would cut a computed number in two.
        if (in_field_) made_.text.erase(made_.text.find_last_not_of(' ') + 1);
        if (spot_.at < summary_end_) {
            replace(1, " ");
            start_line();
            replace(indent_.size(), "");
            return;
        }
        made_.text += '\n';
        ++spot_.at;
        ++line_;
        start_line();
    }

    /// Makes a tag that opens its line start a block, as it does in HTML.
    void part_blocks() {
        if (spot_.opens_line())
            made_.text.append({'#', ' ', token::gap, token::added_line, '\n'}).append(indent_);
    }

    bool take_special(std::string_view rest) {
        switch (rest.front()) {
            case '$': return take_dollars(rest);
            case '\\': return take_formula() || take_escape(rest);
            case '<': return take_comment(rest) || take_tag(tag_at(rest));
            case '[': return take_footnote(rest) || take_remark(rest);
            case ']': return take_destination(rest);
            case '~': return take_tildes(rest);
            case ':': return take_address(rest);
            case '{': return take_brace(rest);
            case '}': in_field_ = false; return false;
            // Markdown would take the asterisks in {a * b} for emphasis.
            case '*':
                if (in_field_) replace(1, "×");
                return in_field_;
            default: return false;
        }
    }

    bool take_formula() {
        auto found = formula_at(spot_);
        if (found)
            add(found->displayed ? LiftedKind::display : LiftedKind::formula, found->length,
                std::move(found->tex));
        return found.has_value();
    }

    bool take_dollars(std::string_view rest) {
        if (in_field_) return false;
        if (take_formula()) return true;
        const auto signs = base::take_while(rest, [](char c) { return c == '$'; });
        if (signs == "$$" && spot_.opens_line())
            complain("This $$ has no partner, so its formula is shown as it is typed.");
        copy(signs.size());
        return true;
    }

    bool take_escape(std::string_view rest) {
        if (reading_.dialect == Dialect::notes && rest.starts_with("\\{")) {
            replace(2, "&#123;");
            return true;
        }
        if (rest.size() < 2 || !std::string_view("\\$<[~").contains(rest[1])) return false;
        copy(2);
        return true;
    }

    /// One alone means "about", far more often than it strikes anything out.
    bool take_tildes(std::string_view rest) {
        const auto tildes = base::take_while(rest, [](char c) { return c == '~'; });
        replace(tildes.size(), tildes.size() == 1 && !made_.text.ends_with('/') ? "\\~" : tildes);
        return true;
    }

    /// A link that nothing uses, which people write for a comment: [//]: # (words).
    bool take_remark(std::string_view rest) {
        if (!spot_.opens_line() ||
            (!rest.starts_with("[//]: #") && !rest.starts_with("[comment]: ")))
            return false;
        const auto line = rest.substr(0, rest.find('\n'));
        if (!line.contains(": #") && !line.contains(": <>")) return false;
        replace(made_.comments.emplace_back(line).size(), std::string{'#', ' ', token::gap});
        return true;
    }

    bool take_destination(std::string_view rest) {
        if (!rest.starts_with("](")) return false;
        copy(base::take_while(rest, [](char c) {
                 return (c & 0xFF) > ' ' && c != ')' && c != '<' && c != '{';
             }).size());
        return true;
    }

    bool take_address(std::string_view rest) {
        if (!rest.starts_with("://")) return false;
        copy(base::take_while(rest, [](char c) {
                 return c > ' ' && base::is_ascii(c) && !std::string_view("<>()[]{|").contains(c);
             }).size());
        return true;
    }

    bool take_brace(std::string_view rest) {
        const bool is_doubled = rest.starts_with("{{");
        const auto field = rest.substr(1, longest_inside_tag);
        in_field_ =
            !is_doubled &&
            (survey_.names_values ||
             (field.contains('}') && computes(field.substr(0, field.find('}')), reading_.scope)));
        copy(is_doubled ? 2 : 1);
        return true;
    }

    bool take_comment(std::string_view rest) {
        if (!rest.starts_with("<!--") || has_no_more_comments_) return false;
        const auto end = rest.find("-->", 2);
        has_no_more_comments_ = end == absent;
        if (end == absent) {
            complain("This comment has no -->, so it is shown.");
            return false;
        }
        const auto& comment = made_.comments.emplace_back(rest.substr(0, end + 3));
        const auto after = rest.substr(comment.size());
        if (spot_.opens_line() && ends_line(after) && spot_.at >= summary_end_) {
            replace(comment.size(), std::string{'#', ' ', token::gap});
            return true;
        }
        if (!spot_.opens_line() && (after.starts_with(' ') || ends_line(after)))
            made_.text.erase(made_.text.find_last_not_of(' ') + 1);
        replace(comment.size(), "");
        return true;
    }

    bool take_footnote(std::string_view rest) {
        const auto written =
            reading_.dialect == Dialect::practice ? std::nullopt : footnote_label(rest);
        if (!written) return false;
        auto label = base::folded(*written);
        const auto length = written->size() + 3;
        if (!survey_.footnotes.contains(label)) {
            if (!rest.substr(length).starts_with('('))
                complain("There is no footnote " + base::quote(rest.substr(0, length)) + ".");
            return false;
        }
        const bool defines = spot_.opens_line() && rest.substr(length).starts_with(':');
        if (defines) made_.text += "*   ";
        const auto whole =
            defines ? std::min(rest.find_first_not_of(" \t", length + 1), rest.size()) : length;
        add(defines ? LiftedKind::note : LiftedKind::note_mark, whole, std::move(label));
        return true;
    }

    /// Where a closing tag comes, if it does soon.
    [[nodiscard]] std::size_t closing_of(const std::string& name) const {
        const auto distance =
            std::string_view(lowered_).substr(spot_.at, longest_inside_tag).find("</" + name + ">");
        return distance == absent ? 0 : spot_.at + distance;
    }

    bool take_tag(const Tag& tag) {
        const auto length = tag.written.size();
        if (tag.name == "br" || tag.name == "/br") {
            add(LiftedKind::line_break, length);
        } else if ((tag.name == "sub" || tag.name == "sup") && closing_of(tag.name) > 0) {
            script_ends_.push_back(closing_of(tag.name));
            add(tag.name == "sub" ? LiftedKind::lowered : LiftedKind::raised, length);
        } else if (std::erase(script_ends_, spot_.at) > 0) {
            add(LiftedKind::level, length);
        } else if (spot_.at == summary_end_ && spot_.at > 0) {
            add(LiftedKind::end_of_summary, length);
        } else if (tag.name == "details" && spot_.at < last_details_end_ &&
                   last_details_end_ != absent) {
            open_details(tag);
        } else if (tag.name == "/details" && open_details_ > 0) {
            --open_details_;
            part_blocks();
            add(LiftedKind::end_of_details, length);
            if (ends_line(spot_.rest()))
                made_.text.append({token::added_line, '\n'}).append(indent_);
        } else {
            return false;
        }
        return true;
    }

    void open_details(const Tag& tag) {
        ++open_details_;
        part_blocks();
        auto after = spot_.rest().substr(tag.written.size());
        base::take_while(after, [](char c) { return base::is_space(c) || c == '>'; });
        const auto summary = tag_at(after);
        summary_end_ = summary.name == "summary" ? closing_of(summary.name) : 0;
        const auto length = summary_end_ > 0
                                ? spot_.rest().size() - after.size() + summary.written.size()
                                : tag.written.size();
        add(LiftedKind::details, length,
            base::lower_case(tag.written).contains("open") ? "open" : "");
        if (summary_end_ == 0) add(LiftedKind::end_of_summary, 0);
    }

    Survey survey_;
    std::string lowered_;
    Spot spot_;
    const Reading& reading_;
    const base::Reporter& report_;
    Lifting made_;
    int line_ = 1;
    std::string_view indent_;
    bool in_field_ = false;  ///< the braces of a computed number
    bool has_no_more_comments_ = false;
    std::vector<std::size_t> script_ends_;
    std::size_t summary_end_ = 0;
    std::size_t last_details_end_ = lowered_.rfind("</details>");
    int open_details_ = 0;
};

}  // namespace

Lifting lift(std::string_view source, const Reading& reading, const base::Reporter& report) {
    return Lifter(source, reading, report).run();
}

}  // namespace document
