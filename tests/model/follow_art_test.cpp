#include "support/pictures.hpp"
#include "support/test_main.hpp"

#include "model/masks/painting.hpp"
#include "model/snapshot/follow_art.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// Each character is a frame of one pixel. Nothing is generated, so the masks show where the edits are.
class FollowArtTest : public QObject {
    Q_OBJECT

    Project m_project;

    Sheet& sheet() { return m_project.sheets[0]; }

    void start(const QStringList& rows, QPoint edited) {
        m_project = projectOf(picture(rows), {1, 1});
        sheet().recipes.clear();
        paintSheet(sheet(), LayerId{0}, Stencil::filled({edited, edited}), Ink::Add);
    }

    QStringList change(const QStringList& rows) {
        followArt(sheet(), artOf(picture(rows)));
        return maskRows(m_project);
    }

    static LoadedArt atlas(const QString& pixels, const QStringList& names) {
        Art art = artFromImage("atlas", picture({pixels}));
        art.frames.clear();
        for (const QString& name : names) {
            art.frames.push_back({{art.frameCount(), 0, 1, 1}, name});
        }
        return {std::make_shared<const Art>(art), std::nullopt};
    }

    std::vector<Problem::Kind> problems() const {
        std::vector<Problem::Kind> kinds;
        std::ranges::transform(findProblems(m_project), std::back_inserter(kinds), &Problem::kind);
        return kinds;
    }

private slots:
    void editsFollowSwappedInsertedAndRewrappedTiles() {
        start({"ab", "cd"}, {0, 1});
        QCOMPARE(change({"ac", "bd"}), QStringList({".#", ".."}));
        QCOMPARE(change({"xac", "ybd"}), QStringList({"..#", "..."}));
        QCOMPARE(change({"zxa", "cyb", "d.."}), QStringList({"...", "#..", "..."}));
        QVERIFY(problems().empty());
    }

    void repaintedArtKeepsItsEditsAndIsFlagged() {
        start({"ab", "cd"}, {0, 1});
        QCOMPARE(change({"abx", "edy"}), QStringList({"...", "#.."}));
        QCOMPARE(problems(), std::vector{Problem::Kind::ChangedFrame});
    }

    void editsDoNotJumpToATwin() {
        start({"aba"}, {0, 0});
        QCOMPARE(change({"cba"}), QStringList("#.."));
        QCOMPARE(problems(), std::vector{Problem::Kind::ChangedFrame});
    }

    void editsWaitForArtThatIsGone() {
        start({"abc"}, {2, 0});
        QCOMPARE(change({"ab"}), QStringList(".."));
        QCOMPARE(problems(), std::vector{Problem::Kind::AbsentFrame});
        QCOMPARE(change({"abx"}), QStringList("..."));
        QCOMPARE(change({"cabx"}), QStringList("#..."));
        QVERIFY(problems().empty());
    }

    void waitingEditsCanBeMovedOrDiscarded() {
        start({"abc"}, {2, 0});
        change({"ab"});
        const Project waiting = m_project;
        reassignAbsentFrame(sheet(), 2, 0);
        QCOMPARE(maskRows(m_project), QStringList("#."));
        QVERIFY(problems().empty());
        m_project = waiting;
        discardAbsentFrame(sheet(), 2);
        QVERIFY(sheet().notes.isEmpty() && problems().empty());
    }

    void missingArtLosesNothing() {
        start({"abc"}, {1, 0});
        followArt(sheet(), {nullptr, Error{"art.png", "Gone."}});
        QCOMPARE(problems(), std::vector{Problem::Kind::UnreadableSource});
        QCOMPARE(change({"axc"}), QStringList(".#."));
    }

    void artComesBeforeNamesAndNamesBeforePlaces() {
        m_project = projectOf(picture({"."}));
        sheet().recipes.clear();
        followArt(sheet(), atlas("abc", {"run 0", "run 1", "jump"}));
        paintSheet(sheet(), LayerId{0}, Stencil::filled({1, 0, 1, 1}), Ink::Add);
        followArt(sheet(), atlas("axbc", {"run 0", "run 1", "run 2", "jump"}));
        QCOMPARE(maskRows(m_project), QStringList("..#."));
        followArt(sheet(), atlas("ycax", {"run 2", "jump", "run 0", "run 1"}));
        QCOMPARE(maskRows(m_project), QStringList("#..."));
        followArt(sheet(), atlas("cax", {"jump", "run 0", "run 1"}));
        QCOMPARE(maskRows(m_project), QStringList("..."));
    }

    void floorsRecipesPivotsAndAnimationsFollowToo() {
        m_project = projectOf(picture({"abcd"}), {1, 1});
        sheet().recipes[LayerId{0}] = {.rule = Rule::Floor, .floorFrames = {0}};
        sheet().animations = {{"walk", {{1}, {2}}}};
        sheet().changeNotes(3, [](FrameNotes& notes) {
            notes.pivot = QPointF(7, 8);
            notes.recipes[LayerId{0}].rule = Rule::None;
        });
        QCOMPARE(change({"dcbxa"}), QStringList(".###."));
        QCOMPARE(sheet().pivot(0), QPointF(7, 8));
        QVERIFY(sheet().playableAnimations() == std::vector<Animation>({{"walk", {{2}, {1}}}}));
    }

    void anotherGridKeepsEditsOnTheirPixels() {
        m_project = projectOf(picture({"abcdef"}));
        sheet().recipes.clear();
        paintSheet(sheet(), LayerId{0}, Stencil::filled({1, 0, 2, 1}), Ink::Add);
        QVERIFY(!changeSlicing(sheet(), {Slicing::Kind::Grid, {{2, 1}}}));
        QCOMPARE(maskRows(m_project), QStringList(".##..."));
        QVERIFY(problems().empty());

        // The third pixel is now in a gutter.
        QVERIFY(!changeSlicing(sheet(), {Slicing::Kind::Grid, {{2, 1}, 0, 1}}));
        QCOMPARE(maskRows(m_project), QStringList(".#...."));
        QCOMPARE(problems(), std::vector{Problem::Kind::AbsentFrame});
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(follow_art_test, QCoreApplication, FollowArtTest)
#include "follow_art_test.moc"
