#include "subjects/chess/games/game_record.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>

namespace chess {
namespace {

static_assert(sizeof(GameHead) == 56 && std::has_unique_object_representations_v<GameHead> &&
              std::endian::native == std::endian::little);

constexpr std::uint16_t no_word = 0x8000;
constexpr int largest_word = 0x7FFF;

void append_word(std::string& piece, int value) {
    piece += static_cast<char>(value & 0xFF);
    piece += static_cast<char>((value >> 8) & 0xFF);
}

std::uint16_t length_of(const auto& list) { return static_cast<std::uint16_t>(list.size()); }

}  // namespace

void append_record(std::string& piece, const GameFacts& facts) {
    auto head = facts.head;
    head.opening = length_of(facts.opening);
    head.clocks = length_of(facts.clocks);
    head.evaluations = length_of(facts.evaluations);
    head.names = {length_of(facts.names[0]), length_of(facts.names[1])};
    head.set(GameHead::clock_in_seconds,
             std::ranges::any_of(facts.clocks, [](auto left) { return left > largest_word; }));
    const auto bytes = std::bit_cast<std::array<char, sizeof head>>(head);
    piece.append(bytes.data(), bytes.size());
    for (const auto& [from, to, promotion] : facts.opening)
        append_word(piece, from | to << 6 | static_cast<int>(promotion.value_or(Kind::pawn)) << 12);
    const int unit = head.is(GameHead::clock_in_seconds) ? 10 : 1;
    for (const auto left : facts.clocks)
        append_word(piece, left && *left / unit <= largest_word ? *left / unit : no_word);
    for (const auto evaluation : facts.evaluations)
        append_word(piece, evaluation.value_or(no_word));
    piece.append(facts.names[0]).append(facts.names[1]);
}

std::optional<GameRecord> GameRecord::take(std::string_view& bytes) {
    GameRecord record;
    auto& head = record.head;
    if (bytes.size() < sizeof head) return std::nullopt;
    std::memcpy(&head, &bytes.front(), sizeof head);
    const std::size_t length = sizeof head + 2 * (head.opening + head.clocks + head.evaluations) +
                               head.names[0] + head.names[1];
    if (bytes.size() < length || head.site > Site::other || head.speed > Speed::unknown ||
        head.result > Result::black_wins)
        return std::nullopt;
    // In a damaged file, a moment with too many digits counts as unknown.
    constexpr std::uint64_t too_late = 100'000'000'000'000;
    for (auto* moment : {&head.began, &head.ended}) {
        if (*moment >= too_late) *moment = 0;
    }
    record.tail_ = bytes.data() + sizeof head;
    bytes.remove_prefix(length);
    return record;
}

std::uint16_t GameRecord::word(std::size_t place) const {
    return static_cast<std::uint16_t>((tail_[2 * place] & 0xFF) | (tail_[2 * place + 1] & 0xFF)
                                                                      << 8);
}

std::string_view GameRecord::name(Side side) const {
    const auto* names = tail_ + 2 * (head.opening + head.clocks + head.evaluations);
    return side == Side::white ? std::string_view(names, head.names[0])
                               : std::string_view(names + head.names[0], head.names[1]);
}

Move GameRecord::move(std::size_t ply) const {
    const int code = word(ply);
    Move move{code & 63, (code >> 6) & 63};
    if (const auto kind = static_cast<Kind>(code >> 12); kind > Kind::pawn && kind < Kind::king)
        move.promotion = kind;
    return move;
}

std::optional<double> GameRecord::clock(std::size_t ply) const {
    const auto left = ply < head.clocks ? word(head.opening + ply) : no_word;
    if (left >= no_word) return std::nullopt;
    return head.is(GameHead::clock_in_seconds) ? left : left / 10.0;
}

std::optional<int> GameRecord::evaluation(std::size_t ply) const {
    const auto value = ply < head.evaluations ? word(head.opening + head.clocks + ply) : no_word;
    if (value == no_word) return std::nullopt;
    return static_cast<std::int16_t>(value);
}

}  // namespace chess
