#include "intake/download.hpp"
#include "intake/testing.hpp"
#include "intake/unpack.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

// "id (name) late: path=contents ...", for each submission.
Words describe(const Download& download) {
  Words lines;
  for (const Submission& submission : download.submissions) {
    std::string line;
    for (const Student& student : submission.students) {
      line += (line.empty() ? "" : " + ") + student.id + " (" + student.name + ")";
    }
    line += submission.late ? " late:" : ":";
    try {
      for (const auto& [path, file] : read_files(submission.files)) {
        line += " " + path + "=" + file.contents;
      }
    } catch (const Refusal& refusal) {
      line += std::string(" refused, ") + refusal.what();
    }
    lines.push_back(line);
  }
  return lines;
}

class Intake : public testing::Test {
protected:
  // As a zip; and checks that it reads the same unpacked, wrapped in a folder, or left in one.
  Download open(const Entries& entries) {
    Entries wrapped;
    for (const Entry& entry : entries) {
      folder_.write("unpacked/" + entry.path, entry.contents);
      wrapped.push_back({"class/" + entry.path, entry.contents});
    }
    Download download = open_path(folder_.write("kept/download.zip", make_archive(entries)));
    EXPECT_EQ(describe(open_path(folder_.path() / "unpacked")), describe(download));
    EXPECT_EQ(describe(open_path(folder_.write("wrapped.tgz", make_archive(wrapped, "tgz")))),
              describe(download));
    if (!download.platform.empty()) {
      EXPECT_EQ(describe(open_path(folder_.path() / "kept")), describe(download));
    }
    return download;
  }

  Download open_path(const fs::path& path) { return open_download(path, folder_.path()); }

  Words ids_in(const Entries& entries) {
    Words ids;
    const Download download = open_path(folder_.write("download.zip", make_archive(entries)));
    for (const Submission& submission : download.submissions) {
      append(ids, mapped(submission.students, &Student::id));
    }
    return ids;
  }

  std::string reason_to_decline(const Entries& entries) {
    try {
      return "it was read as " + testing::PrintToString(ids_in(entries));
    } catch (const Error& error) {
      return error.what();
    }
  }

  const TemporaryDirectory& folder() const { return folder_; }

private:
  TemporaryDirectory folder_;
};

TEST_F(Intake, Folders) {
  const Download download = open({{"ann/game.py", "a"},
                                  {"ann_2024_10_final/game.py", "f"},
                                  {"bob.tar.gz", "b"},
                                  {"cy.py", "c"},
                                  {"ann.zip", "z"},
                                  {"李明/src/game.c", "l"},
                                  {"notes.txt", ""},
                                  {".DS_Store", ""}});
  EXPECT_EQ(download.platform, "");
  EXPECT_THAT(describe(download),
              ElementsAre("ann (): game.py=a", "ann.zip (): ann.zip=z",
                          "ann_2024_10_final (): game.py=f", "bob (): bob.tar.gz=b",
                          "cy (): cy.py=c", "李明 (): src/game.c=l"));
  EXPECT_THAT(download.unplaced, ElementsAre("notes.txt"));
}

TEST_F(Intake, AnEmptyFolderIsAStudentAndALinkRefusesOnlyItsOwner) {
  folder().write("class/ann/game.py", "a");
  const auto root = folder().path() / "class";
  fs::create_directories(root / "bob");
  fs::create_directories(root / "cy");
  fs::create_symlink("../ann/game.py", root / "cy/game.py");
  fs::create_symlink("ann", root / "di");
  EXPECT_THAT(describe(open_path(root)),
              ElementsAre("ann (): game.py=a", "bob (): .keep=",
                          "cy (): refused, game.py is a link", "di (): refused, di is a link"));
}

TEST_F(Intake, AnEntryThatPointsOutsideRefusesOnlyItsOwner) {
  const Download download = open_path(folder().write(
      "a.zip", make_archive({{"ann/a.py", "a"}, {"bob/../ann/a.py", "b"}, {"../c.py", "c"}})));
  EXPECT_THAT(describe(download),
              ElementsAre("ann (): a.py=a", HasSubstr("bob (): refused, ../ann/a.py points")));
  EXPECT_THAT(download.unplaced, ElementsAre("../c.py"));
}

TEST_F(Intake, AClassAndASubmissionMayComeAs7z) {
  const std::string bobs = make_archive({{"b.py", "b"}, {"empty.txt", ""}}, "7z");
  const Download download = open_path(
      folder().write("class.7z", make_archive({{"ann/a.py", "a"}, {"bob.7z", bobs}}, "7z")));
  EXPECT_THAT(describe(download), ElementsAre("ann (): a.py=a", "bob (): bob.7z=" + bobs));
  Files files = read_files(download.submissions.at(1).files);
  Repairs repairs;
  unpack_archives(files, repairs);
  EXPECT_THAT(files, ElementsAre(testing::Key("b.py"), testing::Key("empty.txt")));
  EXPECT_EQ(files.at("b.py").contents, "b");
}

TEST_F(Intake, Canvas) {
  const Download download = open({{"leeann_101_9001_Game-1.java", "a"},
                                  {"leeann_101_9002_my_1_2_maze.txt", "m"},
                                  {"van_dyke_LATE_102_9003_game.py", "b"},
                                  {"_103_9004_游戏.py", "c"},
                                  {"ngcy_104_text.html", ""},
                                  {"LATE_anon_x7Kq2_9005_game.c", "d"},
                                  {"readme.txt", ""}});
  EXPECT_EQ(download.platform, "Canvas");
  EXPECT_THAT(describe(download), ElementsAre("101 (leeann): Game-1.java=a my_1_2_maze.txt=m",
                                              "102 (van_dyke) late: game.py=b", "103 (): 游戏.py=c",
                                              "104 (ngcy):", "x7Kq2 () late: game.c=d"));
  EXPECT_THAT(download.unplaced, ElementsAre("readme.txt"));
}

TEST_F(Intake, NamesThatOnlyLookLikeCanvassAreNotMerged) {
  for (const Entries& entries : {Entries{{"lab_2024_10_ann.zip"}, {"lab_2024_10_bob.zip"}},
                                 Entries{{"ann_2024_10_lab.zip"}, {"bob_2024_11_lab.zip"}}}) {
    EXPECT_EQ(open_path(folder().write("a.zip", make_archive(entries))).submissions.size(), 2);
  }
}

TEST_F(Intake, AWrappedClassIsNotOneStudentNorOneStudentAClass) {
  folder().write("wrapped/lab/all/ann/a.py", "a");
  folder().write("wrapped/lab/all/bob/b.py", "b");
  folder().write("zipped/all.zip", make_archive({{"ann/a.py", "a"}, {"bob/b.py", "b"}}));
  for (const char* name : {"wrapped", "zipped"}) {
    EXPECT_THAT(describe(open_path(folder().path() / name)),
                ElementsAre("ann (): a.py=a", "bob (): b.py=b"));
  }
  folder().write("one/ann/src/a.py", "a");
  folder().write("one/ann/tools/b.py", "b");
  EXPECT_THAT(describe(open_path(folder().path() / "one")),
              ElementsAre("ann (): src/a.py=a tools/b.py=b"));
}

TEST_F(Intake, Moodle) {
  const Download download = open({{"Zoë O'Neil_11_assignsubmission_file/src/a.py", "a"},
                                  {"Иван Петров_12_assignsubmission_file_/b.py", "b"},
                                  {"Иван Петров_12_assignsubmission_onlinetext_/text.html", ""},
                                  {"Team_2_13_assignsubmission_file_c_1.py", "c"},
                                  {"Di_14_assignsubmission_onlinetext/onlinetext.html", ""}});
  EXPECT_EQ(download.platform, "Moodle");
  EXPECT_THAT(describe(download),
              ElementsAre("11 (Zoë O'Neil): src/a.py=a", "12 (Иван Петров): b.py=b",
                          "13 (Team_2): c_1.py=c", "14 (Di):"));
}

TEST_F(Intake, BlackboardTakesTheLastAttemptAndPrefersReceipts) {
  const std::string first = "Lab_1_a_lee_attempt_2026-03-01-10-00-00";
  const std::string second = "Lab_1_a_lee_attempt_2026-03-02-09-00-00";
  const std::string other = "Lab_1_b_ng_attempt_2026-03-01-11-00-00_game.py";
  const Download download =
      open({{first + ".txt", "Name: Ann Lee (a_lee)\n"},
            {first + "_old.py", "old"},
            {second + ".txt", "\xEF\xBB\xBFName: Ann Lee (a_lee)\r\n\r\nFiles:\r\n"
                              "\tOriginal filename: my game.py\r\n\tFilename: mangled01.py\r\n"
                              "\tOriginal filename: stolen.py\r\n\tFilename: " +
                                  other + "\r\n"},
            {"mangled01.py", "new"},
            {other, "b"},
            {"Lab_1_cy_attempt_2026-03-01-12-00-00.txt", "Name: Cy (Jr) Wu (cy)\n"}});
  EXPECT_EQ(download.platform, "Blackboard");
  EXPECT_THAT(describe(download), ElementsAre("a_lee (Ann Lee): my game.py=new",
                                              "b_ng (): game.py=b", "cy (Cy (Jr) Wu):"));
  EXPECT_THAT(download.submissions[0].repairs, ElementsAre(HasSubstr("Of 2 attempts")));
}

TEST_F(Intake, GradescopeNamesEveryMemberOfAGroup) {
  const Download download = open({{"submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: ann@example.edu
  - :name: Bob Ng
    :sid:
    :email: bob@example.edu
  :created_at: 2026-03-01 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: Former Partner
      :sid: 5
submission_2:
  :submitters:
submission_3:
  :submitters:
  - {":name": Cy Wu, ":sid": '007', ":email": cy@example.edu}
submission_4:
  :submitters:
  - {":name": Di Ma, ":sid": '008', ":email": di@example.edu}
)"},
                                  {"submission_1/a.py", "a"},
                                  {"submission_2/b.py", "b"},
                                  {"submission_3/c.py", "c"}});
  EXPECT_EQ(download.platform, "Gradescope");
  // Ann and Cy both gave 007.
  EXPECT_THAT(
      describe(download),
      ElementsAre("008 (Di Ma):", "ann@example.edu (Ann Lee) + bob@example.edu (Bob Ng): a.py=a",
                  "cy@example.edu (Cy Wu): c.py=c", "submission_2 (): b.py=b"));
  EXPECT_THAT(download.submissions[2].repairs, ElementsAre(HasSubstr("student ID 007")));
}

TEST_F(Intake, GradescopePartnersWithNothingToTellThemApartStayTwo) {
  EXPECT_THAT(
      ids_in(
          {{"submission_metadata.yml",
            R"(submission_1: {":submitters": [{":name": A, ":sid": 5}, {":name": B, ":sid": 5}]})"},
           {"submission_1/a.py"}}),
      ElementsAre("submission_1", "submission_1-2"));
}

TEST_F(Intake, AStudentInTwoSubmissionsIsDeclined) {
  EXPECT_THAT(reason_to_decline({{"submission_metadata.yml", R"(
submission_1: {":submitters": [{":name": A, ":sid": 5}, {":name": B, ":sid": 6}]}
submission_2: {":submitters": [{":name": B, ":sid": 6}]})"},
                                 {"submission_1/a.py"},
                                 {"submission_2/b.py"}}),
              HasSubstr("that of 5 and 6, or that of 6"));
}

TEST_F(Intake, OneIdWithTwoNamesIsDeclined) {
  EXPECT_THAT(reason_to_decline({{"Owls_4_assignsubmission_file/a.py"},
                                 {"Mia Roth_4_assignsubmission_file/a.py"}}),
              HasSubstr(R"(4 to both "Mia Roth" and "Owls")"));
}

TEST_F(Intake, MoodlesDefaultGroupHasNoNumber) {
  EXPECT_THAT(
      ids_in({{"Owls_4_assignsubmission_file/a.py"}, {"Default group_assignsubmission_file/a.py"}}),
      ElementsAre("4", "Default group"));
}

TEST_F(Intake, TheRestOfACanvasDownloadShowsWhichNumberIsTheUser) {
  EXPECT_THAT(ids_in({{"pair_7_310_88001_a.py"}, {"owls_311_88002_a.py"}}),
              ElementsAre("310", "311"));
  EXPECT_THAT(ids_in({{"pair_7_310_88001_a.py"}, {"pair_7_310_88002_b.py"}}), ElementsAre("310"));
  EXPECT_THAT(ids_in({{"pair_7_310_88001_a.py"}, {"pair_8_311_88002_a.py"}}),
              ElementsAre("310", "311"));
  EXPECT_THAT(ids_in({{"mon_1_310_88001_a.py"}, {"fri_1_311_88002_a.py"}}),
              ElementsAre("310", "311"));
  EXPECT_THAT(ids_in({{"lab_2_3_310_88001_a.py"}, {"pair_7_LATE_311_88002_a.py"}}),
              ElementsAre("310", "311"));
}

TEST_F(Intake, ACanvasFileMayStartWithANumber) {
  EXPECT_THAT(
      describe(open({{"rothmia_310_88001_2_notes.txt"},
                     {"rothmia_310_88002_88100_log.txt"},
                     {"diazleo_311_88003_2026_plan.py"}})),
      ElementsAre("310 (rothmia): 2_notes.txt= 88100_log.txt=", "311 (diazleo): 2026_plan.py="));
}

TEST_F(Intake, ACanvasNameWithTwoReadingsIsDeclined) {
  EXPECT_THAT(reason_to_decline({{"pair_7_310_88001_a.py"}}),
              AllOf(HasSubstr("user 7, called \"pair\""), HasSubstr("user 310, of the group")));
}

TEST_F(Intake, CanvasQuiz) {
  EXPECT_THAT(describe(open({{"roth_mia310_question_9_88001_1_a.py", "a"},
                             {"diaz-paz_leo311_question_9_88002_a.py", "b"},
                             {"wu_kai312_question_9_88003_a.py"},
                             {"wu_kai312_question_10_88004_a.py"}})),
              ElementsAre("310 (roth_mia): 1_a.py=a", "311 (diaz-paz_leo): a.py=b",
                          HasSubstr("312 (wu_kai): refused, a.py answers both question")));
  EXPECT_THAT(ids_in({{"rothmia_310_88001_lab1_question_2_3_a.py"}}), ElementsAre("310"));
}

TEST_F(Intake, BrightspaceTakesTheLastAttemptByItsDate) {
  const Download download =
      open({{"41-900 - Mia Roth - Dec 31, 2025 1159 PM/a.py", "1"},
            {"41-900 - Mia Roth - Jan 2, 2026 1205 AM/a.py", "2"},
            {"41-900 - Mia Roth - Jan 2, 2026 9_05 AM/a.py", "3"},
            {"42-900 - Leo Diaz - Paz - Apr 1, 2026 1:00 PM - my - a.py", "5"},
            {"42-900 - Leo Diaz - Paz - Apr 1, 2026 12:30 PM - b.py", "4"},
            {"43-900 - Kai Wu - Lin - 3 mars 2026 21h05/a.py", "6"},
            {"index.html"}});
  EXPECT_EQ(download.platform, "Brightspace");
  EXPECT_THAT(describe(download),
              ElementsAre("41-900 (Mia Roth): a.py=3", "42-900 (Leo Diaz - Paz): my - a.py=5",
                          "43-900 (Kai Wu - Lin): a.py=6"));
  EXPECT_THAT(download.unplaced, ElementsAre());
}

TEST_F(Intake, BrightspaceAttemptsWithTwoReadingsRefuseOnlyTheirOwner) {
  EXPECT_THAT(describe(open({{"41-900 - Mia Roth - 9 mars 2026 21h05/a.py"},
                             {"41-900 - Mia Roth - 10 mars 2026 21h05/a.py"},
                             {"42-900 - Leo Diaz - Apr 1, 2026 100 PM/main.py", "import maze"},
                             {"42-900 - Leo Diaz - Apr 1, 2026 100 PM/maze.py"},
                             {"42-900 - Leo Diaz - Apr 1, 2026 200 PM/maze.py"},
                             {"43-900 - Kai Wu - Apr 1, 2026 200 PM/a.py"}})),
              ElementsAre(HasSubstr("may be the later"), HasSubstr("main.py was not sent again"),
                          "43-900 (Kai Wu): a.py="));
  EXPECT_THAT(reason_to_decline({{"41-900 - Mia Roth - Apr 1, 2026 200 PM/a.py"},
                                 {"41-901 - Mia Roth - Apr 8, 2026 200 PM/a.py"}}),
              HasSubstr("two assignments"));
}

TEST_F(Intake, BlackboardInAnyLanguage) {
  const std::string first = "Blatt 2_s_1_Versuch_2026-03-01-10-00-00";
  EXPECT_THAT(describe(open(
                  {{first + ".txt", "姓名：Mia Roth (s_1)\n\n\tUrsprung: ü.py\n\tDatei: x1.py\n"},
                   {"x1.py", "a"},
                   {"Blatt 2_s_2_Versuch_2026-03-01-11-00-00_log_2026-01-01-00-00-00.txt", "b"}})),
              ElementsAre("s_1 (Mia Roth): ü.py=a", "s_2 (): log_2026-01-01-00-00-00.txt=b"));
}

TEST_F(Intake, ATimeInANameDoesNotMakeItBlackboards) {
  EXPECT_THAT(ids_in({{"rothmia_310_88001_log_2026-03-01-10-00-00.txt"}}), ElementsAre("310"));
  EXPECT_THAT(
      ids_in({{"cs_lab_mia_2026-03-01-10-00-00_a.py"}, {"cs_lab_leo_2026-03-01-10-00-01_a.py"}}),
      SizeIs(2));
}

TEST_F(Intake, ABlackboardGroupKeepsItsWholeName) {
  const std::string time = "_attempt_2026-03-01-10-00-00.txt";
  EXPECT_THAT(ids_in({{"Lab_Owls (B2)" + time, "Name: Owls (B2)"},
                      {"Lab_Foxes_B2_" + time, "Name: Foxes (B2)"},
                      {"Lab_Pair_1" + time, "Name: Pair_1"}}),
              ElementsAre("Foxes (B2)", "Owls (B2)", "Pair_1"));
}

TEST_F(Intake, ASecondByteIsNoSeparator) {
  // Big5, and then CP932.
  EXPECT_THAT(ids_in({{"\xB3\x5C\xA4\x40/a.py"}, {"\xB3\x5C\xA4\x47/a.py"}, {"\x95\x5C/a.py"}}),
              SizeIs(3));
  EXPECT_THAT(ids_in({{"Jos\xE9\\a.py"}, {"Ren\xE9\\a.py"}}), ElementsAre("José", "René"));
  EXPECT_THAT(reason_to_decline({{"\xB3\x5C\xA4\x40.py"}, {"\xB3\x5C\xA4\x47.py"}}),
              HasSubstr("code page"));
}

TEST_F(Intake, NamesThatDifferInTheirBytesAreDifferentPeople) {
  for (const char* name : {"J\xF6rg", "Jörg", "J\x94rg", "J\x81rg"}) {
    folder().write(std::string("class/") + name + "/a.py", "");
  }
  EXPECT_THAT(open_path(folder().path() / "class").submissions, SizeIs(4));
  EXPECT_THAT(ids_in({{"J\xF6rg/a.py"}, {"J\xF6rg/b.py"}, {"Jo\xEBl/a.py"}, {"Joël/a.py"}}),
              ElementsAre("Jo\\xEBl", "Joël", "Jörg"));
}

const std::string script = "print(input())\n";
const std::string c_program = "int main(void) {}\n";

TEST_F(Intake, FoldersThatMayHoldSeveralStudentsAreDeclined) {
  const std::string pair = make_archive({{"leo/a.py", script}, {"mia/a.py", script}});
  for (const Entries& entries : {
           Entries{{"t1/leo/a.c", c_program}, {"t1/mia/a.c", c_program}, {"t2/kai/a.c", c_program}},
           Entries{{"t1/leo.py", script}, {"t1/mia.py", script}, {"t2/kai.py", script}},
           Entries{{"t1/leo.zip"}, {"t1/mia.zip"}, {"t2/kai.zip"}, {"t2/ida.zip"}},
           Entries{{"t1.zip", pair}, {"t2.zip", make_archive({{"kai/a.py", script}})}},
           Entries{{"all/in/leo.c", c_program}, {"all/in/mia.c", c_program}},
           Entries{{"w/leo/a.py", script}, {"w/mia/a.py", script}, {"w/backup/a.py", script}},
           Entries{{"w/leo/a.py", script}, {"w/mia/a.py", script}, {"notes.txt"}},
           Entries{{"t1/leo_310_88001_a.py"}, {"t1/mia_311_88002_a.py"}, {"t2/kai_312_88003_a.py"}},
       }) {
    EXPECT_THAT(reason_to_decline(entries), HasSubstr("several students: leo")) << entries[0].path;
  }
}

TEST_F(Intake, AStudentsOwnPartsAreNotStudents) {
  for (const Entries& entries : {
           Entries{{"mia/part1/a.py", script}, {"mia/part2/a.py", script}},
           Entries{{"mia/mia_q1.py", script}, {"mia/mia_q2.py", script}},
           Entries{{"mia/snake.py", "import board\n" + script}, {"mia/board.py", script}},
           Entries{{"mia/snake.c", c_program}, {"mia/board.c", "int size;"}},
           Entries{{"mia/snake.zip"}, {"mia/snake (2).zip"}},
       }) {
    Entries with_leo = entries;
    with_leo.push_back({"leo/maze/a.py", script});
    EXPECT_THAT(ids_in(with_leo), ElementsAre("leo", "mia")) << entries[0].path;
  }
  EXPECT_THAT(ids_in({{"mia/snake.py", script}, {"mia/pong.py", script}, {"leo/main.py", script}}),
              ElementsAre("leo", "mia"));
  EXPECT_THAT(ids_in({{"mia/snake.py", script},
                      {"mia/pong.py", script},
                      {"leo/snake.py", script},
                      {"leo/pong.py", script}}),
              ElementsAre("leo", "mia"));
}

TEST_F(Intake, AClassOfOneIsNotSplitIntoItsParts) {
  EXPECT_THAT(reason_to_decline({{"mia/part1/a.py", script}, {"mia/part2/a.py", script}}),
              HasSubstr("mia may be one student's work"));
  EXPECT_THAT(ids_in({{"mia/snake.py", "import board\n" + script}, {"mia/board.py", script}}),
              ElementsAre("mia"));
}

TEST_F(Intake, AMarkerSaysWhereTheStudentsAre) {
  EXPECT_THAT(ids_in({{"w/leo.py", script}, {"w/mia.py", script}, {".students"}}),
              ElementsAre("w"));
  const Download inner = open({{"leo.py", script}, {"mia.py", script}, {".students"}});
  EXPECT_THAT(inner.submissions, SizeIs(2));
  EXPECT_THAT(inner.unplaced, ElementsAre());
}

TEST_F(Intake, ADamagedDownloadIsAnError) {
  EXPECT_THROW(open_path(folder().write("a.zip", "<html>Please log in</html>")), Error);
  const std::string whole = make_archive({{"a/a.py", std::string(500, 'a')}, {"b/b.py", "b"}});
  EXPECT_THROW(open_path(folder().write("b.zip", whole.substr(0, whole.size() / 3))), Error);
  EXPECT_THROW(open_path(folder().path() / "absent"), Error);
}

} // namespace
} // namespace rehearse
