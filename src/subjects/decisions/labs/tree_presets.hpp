// Trees to start from, as link_text.hpp writes them.
#pragma once

namespace decisions {

inline constexpr const char* declined_gambit =
    "0,d,1,0,Your move\n1,o,1,0.5,Quiet line\n1,c,1,0,Gambit\n2,o,0.3,0.5,Declined\n"
    "2,c,0.7,0,Accepted\n3,o,0.4,0.78,Works\n3,o,0.6,0.38,Fails\n";

inline constexpr const char* must_win_gambit =
    "0,d,1,0,Your move\n1,c,1,0,Quiet line\n2,o,0.3,1,Win\n2,o,0.5,0.5,Draw\n2,o,0.2,0,Loss\n"
    "1,c,1,0,Gambit\n2,o,0.4,1,Win\n2,o,0.05,0.5,Draw\n2,o,0.55,0,Loss\n";

inline constexpr const char* product_launch =
    "0,d,1,0,New product\n1,o,1,0,Do not launch\n1,c,1,0,Launch\n2,o,0.3,500,Strong demand\n"
    "2,o,0.4,100,Fair demand\n2,d,0.3,0,Weak demand\n3,o,1,-150,Withdraw\n3,c,1,0,Relaunch\n"
    "4,o,0.25,200,Works\n4,o,0.75,-400,Fails\n";

inline constexpr const char* oil_well =
    "0,d,1,0,Oil well\n1,o,1,0,Walk away\n1,c,1,-70,Drill\nevent:The ground\n2,o,0.5,0,Dry\n"
    "2,o,0.3,120,Wet\n2,o,0.2,270,Soaking\n";

inline constexpr const char* blank_tree = "0,d,1,0,Start\n1,o,1,0,Branch 1\n1,o,1,0,Branch 2\n";

}  // namespace decisions
