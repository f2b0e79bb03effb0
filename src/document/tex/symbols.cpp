// tools/subset_fonts.js puts every sign that is written in this file into the mathematical font.
#include "document/tex/symbols.hpp"

#include <array>
#include <tuple>
#include <unordered_map>

#include "base/text.hpp"

namespace document {
namespace {

struct SymbolGroup {
    MathKind kind;
    std::string_view entries;  ///< each command, and then its sign
    Limits limits = Limits::beside;
    MathFace face = MathFace::upright;
};

// clang-format off
constexpr auto symbol_groups = std::to_array<SymbolGroup>({
    {MathKind::binary,
     "times × div ÷ cdot · cdotp · pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet ∙ cup ∪ cap ∩ "
     "setminus ∖ smallsetminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ oplus ⊕ ominus ⊖ otimes ⊗ odot ⊙ "
     "amalg ⨿ sqcap ⊓ ltimes ⋉ rtimes ⋊ "
     "sqcup ⊔ uplus ⊎ diamond ⋄ bigtriangleup △ triangleleft ◃ triangleright ▹"},
    {MathKind::relation,
     "lt < gt > le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ leqslant ⩽ geqslant ⩾ leqq ≦ geqq ≧ ll ≪ gg ≫ "
     "nless ≮ ngtr ≯ nleq ≰ ngeq ≱ lesssim ≲ gtrsim ≳ lessgtr ≶ gtrless ≷ approx ≈ sim ∼ nsim ≁ "
     "simeq ≃ cong ≅ equiv ≡ propto ∝ doteq ≐ triangleq ≜ coloneqq ≔ asymp ≍ "
     "approxeq ≊ ncong ≇ eqqcolon ≕ sqsubseteq ⊑ nprec ⊀ nparallel ∦ nsupseteq ⊉ updownarrow ↕ "
     "prec ≺ succ ≻ preceq ⪯ succeq ⪰ precsim ≾ succsim ≿ preccurlyeq ≼ succcurlyeq ≽ nsucc ⊁ "
     "in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ subsetneq ⊊ supsetneq ⊋ "
     "nsubseteq ⊈ mid ∣ nmid ∤ parallel ∥ perp ⟂ vdash ⊢ models ⊨ vDash ⊨ therefore ∴ because ∵ "
     "to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ uparrow ↑ downarrow ↓ "
     "Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ Uparrow ⇑ Downarrow ⇓ nRightarrow ⇏ "
     "longrightarrow ⟶ longleftarrow ⟵ longleftrightarrow ⟷ Longrightarrow ⟹ implies ⟹ "
     "Longleftarrow ⟸ impliedby ⟸ Longleftrightarrow ⟺ iff ⟺ mapsto ↦ longmapsto ⟼ "
     "nearrow ↗ searrow ↘ leadsto ⇝ rightsquigarrow ⇝ hookrightarrow ↪ rightleftharpoons ⇌"},
    {MathKind::sign,
     "infty ∞ dots … ldots … dotsc … dotso … cdots ⋯ dotsb ⋯ dotsm ⋯ vdots ⋮ ddots ⋱ "
     "% % $ $ textdollar $ & & # # _ _ { { } } lbrace { rbrace } lbrack [ rbrack ] langle ⟨ rangle ⟩ "
     "lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ vert | lvert | rvert | | ‖ Vert ‖ lVert ‖ rVert ‖ "
     "backslash \\ colon : forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ emptyset ∅ varnothing ∅ "
     "complement ∁ top ⊤ intercal ⊺ bot ⊥ partial ∂ nabla ∇ prime ′ degree ° angle ∠ triangle △ "
     "square □ Box □ blacksquare ■ checkmark ✓ dagger † dag † ddagger ‡ S § "
     "dotsi ⋯ bigstar ★ Diamond ◊ P ¶ "
     "clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ euro € pounds £ yen ¥ permil ‰"},
    {MathKind::large,
     "sum ∑ prod ∏ coprod ∐ bigcup ⋃ bigcap ⋂ bigvee ⋁ bigwedge ⋀ bigoplus ⨁ bigotimes ⨂ "
     "bigsqcup ⨆", Limits::stacked_in_display},
    {MathKind::large, "int ∫ iint ∬ iiint ∭ oint ∮"},
    {MathKind::variable,
     "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ "
     "iota ι kappa κ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ "
     "varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω ell ℓ imath ı hbar ℏ",
     Limits::beside, MathFace::italic},
    {MathKind::variable,
     "Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω "
     "aleph ℵ Re ℜ Im ℑ R ℝ N ℕ Z ℤ"},
    {MathKind::function,
     "log log ln ln lg lg exp exp sin sin cos cos tan tan cot cot sec sec csc csc arcsin arcsin "
     "arccos arccos arctan arctan sinh sinh cosh cosh tanh tanh arg arg deg deg dim dim ker ker"},
    {MathKind::function,
     "min min max max inf inf sup sup lim lim liminf lim\u00A0inf limsup lim\u00A0sup plim plim "
     "argmax arg\u00A0max argmin arg\u00A0min det det gcd gcd Pr Pr", Limits::stacked_in_display},
});

constexpr auto space_widths = std::to_array<std::pair<std::string_view, float>>({
    {",", 0.17F}, {"thinspace", 0.17F}, {":", 0.22F}, {">", 0.22F}, {";", 0.28F}, {" ", 0.28F},
    {"\n", 0.28F}, {"space", 0.28F}, {"enspace", 0.5F}, {"quad", 1}, {"qquad", 2}, {"!", -0.1F},
});
// clang-format on

struct Symbols {
    Symbols() {
        for (const auto& group : symbol_groups) {
            const auto words = base::split(group.entries, ' ');
            for (std::size_t at = 0; at < words.size(); at += 2) {
                by_command[words[at]] = {words[at + 1], &group};
                by_sign.try_emplace(words[at + 1], words[at + 1], &group);
            }
        }
    }

    using Entry = std::pair<std::string_view, const SymbolGroup*>;
    std::unordered_map<std::string_view, Entry> by_command;
    std::unordered_map<std::string_view, Entry> by_sign;
};

const Symbols& all_symbols() {
    static const Symbols symbols;
    return symbols;
}

Math symbol_of(const Symbols::Entry& entry) {
    const auto& [text, group] = entry;
    return {.kind = group->kind,
            .text = std::string(text),
            .face = group->face,
            .limits = group->limits};
}

}  // namespace

std::optional<Math> symbol_named(std::string_view command) {
    const auto& known = all_symbols().by_command;
    if (const auto found = known.find(command); found != known.end())
        return symbol_of(found->second);
    for (const auto& [name, width] : space_widths) {
        if (name == command) return Math{.kind = MathKind::space, .size = width};
    }
    return std::nullopt;
}

Math symbol_typed(char32_t character) {
    if (character == U'-' || character == U'–') character = U'−';
    Math typed{.kind = MathKind::sign, .text = base::encode({&character, 1})};
    const auto& known = all_symbols().by_sign;
    if (const auto found = known.find(typed.text); found != known.end())
        return symbol_of(found->second);
    if (base::is_digit(typed.text.front())) typed.kind = MathKind::number;
    if (base::is_letter(typed.text.front()))
        typed = {.kind = MathKind::variable, .text = typed.text, .face = MathFace::italic};
    if (character == U'+' || character == U'−') typed.kind = MathKind::binary;
    if (character == U'=') typed.kind = MathKind::relation;
    return typed;
}

char32_t letter_in(char alphabet, char32_t letter) {
    // Unicode had these before the rest, and left gaps for them.
    std::u32string_view early = U"CℂHℍNℕPℙQℚRℝZℤ";
    char32_t first = 0x1D538;
    if (alphabet == 'c')
        std::tie(early, first) =
            std::pair<std::u32string_view, char32_t>(U"BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ", 0x1D49C);
    if (alphabet == 'f')
        std::tie(early, first) = std::pair<std::u32string_view, char32_t>(U"CℭHℌIℑRℜZℨ", 0x1D504);
    if (letter < 0x80 && early.contains(letter)) return early[early.find(letter) + 1];
    if (letter >= 'A' && letter <= 'Z') return first + (letter - 'A');
    if (letter >= 'a' && letter <= 'z') return first + 26 + (letter - 'a');
    constexpr char32_t blackboard_zero = 0x1D7D8;
    return alphabet == 'b' && letter >= '0' && letter <= '9' ? blackboard_zero + (letter - '0')
                                                             : letter;
}

}  // namespace document
