#include "subjects/chess/rosters/roster.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/support.hpp"

namespace test {
namespace {

void check_rosters(std::initializer_list<const char*> texts, const roster::Roster& expected) {
    for (const char* text : texts) {
        const auto reading = roster::read_roster(text);
        CAPTURE(text, reading.error_or(""));
        const auto players = reading.value_or(roster::RosterReading{}).players;
        std::string shown;
        for (const auto& [name, rating] : players)
            shown += name + "=" + std::to_string(rating) + ";";
        CAPTURE(shown);
        CHECK(players == expected);
    }
}

std::string roster_fault(std::string_view text) { return roster::read_roster(text).error_or(""); }

std::string roster_notes(std::string_view text) {
    std::string all;
    for (const auto& note : roster::read_roster(text).value_or(roster::RosterReading{}).notes)
        all += note + " ";
    return all;
}

void check_questions(std::initializer_list<const char*> texts, const char* cause) {
    for (const char* text : texts) {
        CAPTURE(text);
        CHECK_THAT(roster_fault(text), ContainsSubstring(cause));
    }
}

roster::Roster ann_ben_cal() { return {{"Ann", 1850}, {"Ben", 1420}, {"Cal", 950}}; }

}  // namespace

TEST_CASE("a team reads the same however it is typed or pasted") {
    check_rosters({"2500,2450,950",
                   "2500, 2450, 950",
                   "2500 2450 950",
                   "2500;2450;950",
                   "2500\t2450\t950",
                   "2500\r\n2450\r\n950\r\n",
                   "2500\r2450\r950",
                   "\uFEFFRating\n2,500\n2,450\n950",
                   "2.500\n2.450\n950",
                   "2 500\n2\u202F450\n950",
                   "2500.0\n2450,00\n950",
                   "1\t2500\n2\t2450\n3\t950",
                   "1. 2500\n2. 2450\n3. 950",
                   "\"2500\"\n\n\"2450\"\n\"950\"",
                   "２５００\n2450\n950",
                   "2,500, 2,450, 950",
                   "2,500,2,450,950",
                   "2’500 2’450 950",
                   "1.2500\n2.2450\n3.950",
                   "1,2500\n2,2450\n3,950",
                   "1 2 500\n2 2 450\n3 950",
                   "Ratings\n2500,2450,950",
                   "[2500, 2450, 950]",
                   "٢٥٠٠،٢٤٥٠،٩٥٠"},
                  {{"", 2500}, {"", 2450}, {"", 950}});
    check_rosters({"Board\tName\tElo\n1\tZoë Ng\t2500\n2\tLi\t950", "Zoë Ng,2500\nLi,950",
                   "2500 Zoë Ng\n950 Li", "Zoë Ng (2500), Li (950)", "1;Zoë Ng;2500;\n2;Li;950;",
                   "Zoë Ng – 2500\nLi: 950", "Team sheet\n\nName\tElo\nZoë Ng\t2500\nLi\t950",
                   "2500 Zoë Ng, 950 Li", "1. Zoë Ng 2500 2. Li 950", "Zoë Ng-2500\nLi=950",
                   "First name,Last name,Rating\nZoë,Ng,2500\nLi,,950"},
                  {{"Zoë Ng", 2500}, {"Li", 950}});
}

TEST_CASE("a small number beside a rating is not its thousands") {
    check_rosters({"1,950\n2,900\n3 850"}, {{"", 950}, {"", 900}, {"", 850}});
    check_rosters({"Board 1 1850\nBoard 2 1420\nBoard 3 950"},
                  {{"Board 1", 1850}, {"Board 2", 1420}, {"Board 3", 950}});
    check_rosters(
        {"Ann,1,950\nBen,2,900\nCal,3,850", "Name,Board,Rating\nAnn,1,950\nBen,2,900\nCal,3,850",
         "Name Board Rating\nAnn 1 950\nCal 3 850\nBen 2 900"},
        {{"Ann", 950}, {"Ben", 900}, {"Cal", 850}});
    check_rosters({"Ann,1,1850\nBen,2,1420\nCal,3,950", "Ann 1,850\nBen 1,420\nCal 950",
                   "Ann 1 850\nBen 1 420\nCal 950", "Ann,1,850\nBen,1,420\nCal,950",
                   "Name,Rating\nAnn,1,850\nBen,1,420\nCal,950", "Ann;1.850\nBen;1.420\nCal;950",
                   "Ann,\"1,850\"\nBen,\"1,420\"\nCal,950", "Ann\t1 850\nBen\t1 420,0\nCal\t950"},
                  ann_ben_cal());
    check_rosters({"Ann 2,050\nBen 1,420", "Ann,2,050\nBen,\"1,420\""},
                  {{"Ann", 2050}, {"Ben", 1420}});
}

TEST_CASE("a heading picks the columns of the ratings, the names and the order") {
    check_rosters(
        {"Name,Year of birth,Rating\nAnn,2009,1850\nBen,2011,1420\nCal,2013,950",
         "Name Year of birth FIDE rating\nAnn 2009 1850\nBen 2011 1420\nCal 2013 950",
         "Name, Rating, Born\nAnn 1850 2009\nBen 1420 2011\nCal 950 2013",
         "Player\tGrade\nAnn\t1850\nBen\t1420\nCal\t950",
         "Name;Rating Dec 2026\nAnn;1850\nBen;1420\nCal;950",
         "Name Rating Dec 2026\nAnn 1850\nBen 1420\nCal 950",
         "Name,2026\nAnn,1850\nBen,1420\nCal,950",
         "Board,Name,Elo\n2,Ben,1420\n3,Cal,950\n1,Ann,1850",
         "Name\tID\tRtg\nAnn\t4400123\t1850\nBen\t343105567\t1420\nCal\t499001\t950",
         "Name,ID,Grade,Rating,Rapid\nAnn,101,7,1850,1700\nBen,102,6,1420,\nCal,103,5,950,990",
         "Brett;Name;Jahrgang;DWZ\n1;Ann;2009;1850-45\n2;Ben;2011;1420-12\n3;Cal;2013;950-3",
         "Name;Geburtsjahr;Stärke\nAnn;2009;1850\nBen;2011;1420\nCal;2013;950",
         "Имя\tГод\tРейтинг\nAnn\t2009\t1850\nBen\t2011\t1420\nCal\t2013\t950",
         ("Name\t\"Year of\nbirth\"\tElo\r\n"
          "Ann\t2009\t1850\r\n\t\t\r\nBen\t\t1420\r\nCal\t\t950\r\n"),
         ("| # | Name | Elo |\n|--:|:--|--|\n| 1 | **Ann** | 1850 |\n| 2 | Ben | 1420 |\n"
          "| 3 | Cal | 950 |"),
         ("1. Hillside (RtgAvg:1407, TB1: 12 / TB2: 20) Captain: Dee\n"
          "Bo.\t\tName\tRtg\tFED\tFideID\tPts.\tGames\tRp\n1\tWFM\tAnn\t1850\tENG\t4400123\t4,"
          "5\t7\t1912\n"
          "2\t\tBen\t1420\tENG\t\t3\t7\t1388\n3\t\tCal\t950\tWLS\t499001\t½\t6\t801"),
         "Name\tElo\nAnn\t1850\nBen\t1420\nCal 950"},
        ann_ben_cal());
}

TEST_CASE("without a heading, titles, ids, marks and numbering are told from names and ratings") {
    check_rosters(
        {"WFM\t1850\tAnn\n\t1420\tBen\n\t950\tCal", "Ann 1850K\nBen 1420P\nCal 950*",
         "Ann 1850/12\nBen 1420P7\nCal 950?", "1. Ann (1850)\n2) Ben (1420)\n3.Cal (950)",
         "2. Ben 1420\n1. Ann 1850\n3. Cal 950", "- Ann 1850\n• Ben 1420\n* Cal 950",
         "1\tWFM\tAnn\t4400123\tENG\t1850\n2\t\tBen\t\t\t1420\n3\t\tCal\t499001\tWLS\t950",
         "Ann,12.03.2009,1850\nBen,2011-05-01,1420\nCal,123456A,950"},
        ann_ben_cal());
}

TEST_CASE("names keep their commas and their script") {
    check_rosters({"Name,Elo\n\"Lee, Ann\",1850\nO’Neil,1420", "\"Lee, Ann\",1850\nO’Neil,1420",
                   "Name,Elo\nLee, Ann,1850\nO’Neil,1420", "Lee, Ann 1850\nO’Neil 1420",
                   "Lee, Ann\t1850\nO’Neil\t1420"},
                  {{"Lee, Ann", 1850}, {"O’Neil", 1420}});
    check_rosters(
        {"Анна 1850\nNguyễn 1420\n王，950\nسارة 900\nルーク2009 800"},
        {{"Анна", 1850}, {"Nguyễn", 1420}, {"王", 950}, {"سارة", 900}, {"ルーク2009", 800}});
}

TEST_CASE("titles and summary rows are left out, and the reading says so") {
    for (const auto& [text, note] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Hillside School 2026\n\nName,Elo\nAnn,1850\nBen,1420\nCal,950",
              "Line 1, “Hillside School 2026”, is left out as a title."},
             {"Hillside School 2026\nAnn 1850\nBen 1420\nCal 950", "is left out as a title."},
             {"Name,Elo\nAnn,1850\nBen,1420\nCal,950\nAverage,1407",
              "Line 5, “Average,1407”, is left out as a summary."},
             {"Team,Name,Elo\nOak,Ann,1850\nOak,Ben,1420\nOak,Cal,950\nOak,Average,1407",
              "summary"},
             {"Ann 1850\nBen 1420\nCal 950\nTotal: 4220\nMean rating 1406.7", "Line 5"},
             {"Board,Name,Elo\n2,Ben,1420\n3,Cal,950\n1,Ann,1850", "order of their board numbers"},
             {"Ann,1,1850\nBen,2,1420\nCal,3,950", "such as “1”, are not used"}}) {
        check_rosters({text}, ann_ben_cal());
        CHECK_THAT(roster_notes(text), ContainsSubstring(note));
    }
    check_rosters(
        {"Ann 2026\nBen 2010", "Name,Club,Elo\nAnn,Total Chess School,2026\nBen,Oak,2010"},
        {{"Ann", 2026}, {"Ben", 2010}});
}

TEST_CASE("a team that cannot be read, or could be read in two ways, says where and why") {
    for (const auto& [text, start] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Ann 2500\nBen\nCy 2300", "Line 2: “Ben” has no rating"},
             {"Name,Elo\nAnn,n/a\nBen,2300", "Line 2: “Ann,n/a” has no rating"},
             {"Dee\nAnn 1850\nBen 1420", "Line 1: “Dee” has no rating"},
             {"Player One,unrated\nPlayer Two,1400", "Line 1: “Player One,unrated” has no rating"},
             {"Name,Born,Rtg\nAnn,2009,1850\nBen,2011,0", "Line 3: “Ben,2011,0” has no rating"},
             {"Name Born Rtg\nAnn 2009 1850\nBen 2011", "Line 3: the numbers in “Ben 2011” do not"},
             {"Name,Born\nAnn,2009\nBen,2011", "No column is headed “Rating”"},
             {"2500\n25000", "Line 2: “25000” is not a rating"},
             {"2500,0,2400", "Line 1: “0” is not a rating"},
             {"2500\n24o0", "Line 2: “24o0” is not a number"},
             {"2500\t2600\n2450\t2550", "Line 1: there is more than one rating"},
             {"Ann 2009 1850\nBen 2011 1420", "Line 1: there is more than one rating"},
             {"Ann 2009 1850", "Line 1: there is more than one rating"},
             {"Ann,2009,\nBen,,1420", "Line 2: the rating is not in the same column"},
             {"Ann,1,950", "Line 1: “1,950” could be the rating 1950, or"},
             {"1,950\n2,100", "Line 1: “1,950” could be"},
             {"Name,Elo\nAnn 1,850", "Line 2: “1,850” could be"},
             {"Name\tRtgI\tRtgN\nAnn\t1850\t1790", "The ratings could be in “RtgI” or in “RtgN”."},
             {"Name\tBorn\tRtg\n1\tAnn\t2009\t1850", "Line 2: there are more cells than headings"},
             {"Board,Name,Elo\n1,Ann,1850\n1,Ben,1420",
              "Line 3: the board is the same as on line 2"},
             {"Hillside 2026\n\nAnn 1850\nBen 1420", "Line 1: “Hillside 2026” could be a title"},
             {"Name,Elo\nAnn,1850\nBen,1420\n,1635", "Line 4: 1635 has no name"},
             {"Name\tElo\nAnn\t1850\nAs of May 2026", "Line 3: “As of May 2026” is not in"},
             {"", "Type a rating"},
             {"200 200 200 200 200 200 200 200 200 200 200 200 200", "There are 13 players"}}) {
        CAPTURE(text);
        CHECK_THAT(roster_fault(text), StartsWith(start));
    }
    CHECK_THAT(roster_fault(std::string(10'001, '1')), StartsWith("That is far too long"));
}

TEST_CASE("a heading says whether a digit before a rating has a column of its own") {
    for (const std::string word : {"Rank", "Grade", "No", "Pts", "Board No", "Class", "Team"}) {
        const auto heading = "Name " + word + " Rating\n";
        check_rosters({(heading + "Ann 1 950\nBen 2 900\nCal 3 850").c_str()},
                      {{"Ann", 950}, {"Ben", 900}, {"Cal", 850}});
    }
    check_rosters({"Name Rating Pts\nAnn 1 850 3\nBen 1 420 2\nCal 950 1",
                   "Rank Name FIDE Rating\n1 Ann 1 850\n2 Ben 1 420\n3 Cal 950",
                   "Name Board No Rating\nAnn 1 1 850\nBen 2 1 420\nCal 3 950",
                   "Name Age Pts Rating\nAnn 12 1 1850\nBen 11 2 1420\nCal 10 2 950"},
                  ann_ben_cal());
    check_rosters({"Name Grade Rating\nAnn 2 950\nBen 2 900"}, {{"Ann", 950}, {"Ben", 900}});
    check_questions(
        {"Name Class Rating\nAnn 1 950\nBen 1 900", "Name Team Rating\nAnn 1 950\nBen 1 900",
         "Name Rating\nAnn 1 950\nBen 2 900\nCal 3 850",
         "Name,Rating\nAnn,1,950\nBen,2,900\nCal,3,850"},
        "could be the rating");
}

TEST_CASE("a reserve with no number does not turn the boards into thousands") {
    check_rosters({"Ann,1,950\nBen,2,900\nCal,3,850\nDee,800"},
                  {{"Ann", 950}, {"Ben", 900}, {"Cal", 850}, {"Dee", 800}});
    check_rosters({"1 950\n2 900\n3 850\nReserve 800"},
                  {{"", 950}, {"", 900}, {"", 850}, {"Reserve", 800}});
    check_questions(
        {"Ann,1,950\nBen,2,900\nDee,800", "1 950\n2 900\nReserve 800", "Cal,3,850\nDee,800"},
        "could be the rating");
}

TEST_CASE("a row about the whole team is a summary, and a player with a summary's word is not") {
    for (const std::string label :
         {"Team rating", "Team", "Overall", "Team strength", "Ø", "Ø Elo"}) {
        check_rosters({("Name,Elo\nAnn,1850\nBen,1420\nCal,950\n" + label + ",1407").c_str(),
                       ("Ann 1850\nBen 1420\nCal 950\n" + label + " 1407").c_str()},
                      ann_ben_cal());
    }
    check_rosters({"Name,Elo,Form\nAnn,1850,good\nBen,1420,average\nCal,950,poor",
                   "Form,Name,Elo\ngood,Ann,1850\naverage,Ben,1420\npoor,Cal,950",
                   "Ann,1850,good\nBen,1420,average\nCal,950,poor",
                   "Ann 1850\nBen 1420\nCal 950\nTop 2 average 1635",
                   "Name,Form,Elo\nAnn,good,1850\nBen,average,1420\nCal,poor,950\n,Average,1400",
                   "Ann,1850\nBen,1420\nCal,950\nHillside,Average,1407",
                   "Team,Name,Elo\nTeam 1,Ann,1850\nTeam 1,Ben,1420\nTeam 1,Cal,950"},
                  ann_ben_cal());
    // With no heading, neighbouring cells of words are one name.
    check_rosters({"Ann,good,1850\nBen,average,1420"}, {{"Ann good", 1850}, {"Ben average", 1420}});
    check_rosters({"Ole Ø. Hansen 1850\nJo Overall 1420"},
                  {{"Ole Ø. Hansen", 1850}, {"Jo Overall", 1420}});
    check_questions(
        {"Ann 1850\nBen 1420\nHillside team 1635", "Ann 1850\nBen 1420\nHillside Ø 1635"},
        "is the average or the sum");
    check_questions({"Ann 1850, Ben 1420, Average 1640"},
                    "“Average 1640” looks like a title or a summary");
}

TEST_CASE("a rating limit is a title, and a team captain is a player") {
    check_rosters({"Under 1600\n\nAnn 1550\nBen 1420", "Under 1600\nAnn 1550\nBen 1420",
                   "Hillside Under 1600\n\nAnn 1550\nBen 1420",
                   "Hillside Under 1600\n\nName,Elo\nAnn,1550\nBen,1420",
                   "Hillside Under 1600\nName,Elo\nAnn,1550\nBen,1420",
                   "Major 1800\n\nName,Elo\nAnn,1550\nBen,1420"},
                  {{"Ann", 1550}, {"Ben", 1420}});
    check_rosters({"Ann (team captain) 2035\nBen 1420", "Ann team captain 2035\nBen 1420"},
                  {{"Ann team captain", 2035}, {"Ben", 1420}});
    check_questions({"Ann (Hillside School) 2035\nBen 1420", "Marie Under 1600\nBen 1420",
                     "Major 1800\n\nAnn 1550\nBen 1420"},
                    "could be a title or a player");
    check_questions({"Ann 1850\nUnder 1600\nBen 1420"}, "Line 2: “Under 1600” looks like a title");
}

TEST_CASE("on one line, a player with no rating neither drops out nor joins another's name") {
    check_questions({"Ann 1850, Dee unrated, Ben 1420", "Dee unrated, Ben 1420"},
                    "“Dee unrated” has no rating");
    check_questions({"Ann 1850, Dee", "Ann 1850; Dee", "Ann 1850, Ben 1420, Dee"},
                    "“Dee” has no rating");
    check_questions({"Ann 1850, Dee, Ben 1420"}, "“Dee, Ben 1420” could be one player, or two");
    check_rosters({"Lee, Ann 1850, Ng, Ben 1420"}, {{"Lee, Ann", 1850}, {"Ng, Ben", 1420}});
    CHECK_THAT(roster_notes("Ann 1850, Dee\nBen 1420"), ContainsSubstring("“Dee”, are not used"));
}

TEST_CASE("ratings that could all be years of birth need a heading, except as links write them") {
    check_questions({"Ann 2009\nBen 2011\nCal 2013", "Ann 2009, Ben 2011, Cal 2013",
                     "2009\n2011\n2013", "Name,Jg\nAnn,2009\nBen,2011\nCal,2013"},
                    "could be years of birth");
    const roster::Roster team{{"Ann", 2009}, {"Ben", 2011}, {"Cal", 2013}};
    check_rosters({"Name,Elo\nAnn,2009\nBen,2011\nCal,2013",
                   "Name Rating\nAnn 2009\nBen 2011\nCal 2013", roster::write_roster(team).c_str()},
                  team);
    check_rosters({"2009,2011,2013"}, {{"", 2009}, {"", 2011}, {"", 2013}});
    check_rosters({"Ann 2009\nBen 2011\nCal 1950"}, {{"Ann", 2009}, {"Ben", 2011}, {"Cal", 1950}});
}

TEST_CASE("a team that is written out in another order reads back as it was") {
    for (const roster::Roster& team :
         {roster::Roster{{"Board 3", 950}, {"Board 1", 1850}},
          roster::Roster{{"Ann 2", 950}, {"Ben \"the Rook\" (2009)", 900}},
          roster::Roster{{"Chess Club", 2026}, {"", 1400}},
          roster::Roster{{"", 950}, {"", 2000.5}}})
        check_rosters({roster::write_roster(team).c_str()}, team);
}

}  // namespace test
