#include "intake/download.hpp"
#include "intake/testing.hpp"
#include "intake/unpack.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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
  EXPECT_THAT(describe(download), ElementsAre("007 (Ann Lee) + bob@example.edu (Bob Ng): a.py=a",
                                              "008 (Di Ma):", "cy@example.edu (Cy Wu): c.py=c",
                                              "submission_2 (): b.py=b"));
}

TEST_F(Intake, ADamagedDownloadIsAnError) {
  EXPECT_THROW(open_path(folder().write("a.zip", "<html>Please log in</html>")), Error);
  const std::string whole = make_archive({{"a/a.py", std::string(500, 'a')}, {"b/b.py", "b"}});
  EXPECT_THROW(open_path(folder().write("b.zip", whole.substr(0, whole.size() / 3))), Error);
  EXPECT_THROW(open_path(folder().path() / "absent"), Error);
}

} // namespace
} // namespace rehearse
