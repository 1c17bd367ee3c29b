#include "support/pictures.hpp"
#include "support/studio.hpp"
#include "support/test_main.hpp"

#include "model/attaching/saved_frames.hpp"
#include "model/edits/changed_art.hpp"
#include "model/edits/reslicing.hpp"
#include "model/snapshot/problems.hpp"

namespace hitmask::app {

/// Each character is a tile, and nothing is generated, so the masks show where the edits are. A letter is a
/// pattern of its own, its capital is the same pattern retouched, and `.` is blank.
class FollowArtTest : public QObject {
    Q_OBJECT

    static constexpr int side = 8;
    using Kinds = std::vector<Problem::Kind>;

    std::optional<Studio> m_studio;

    static QImage tiles(const QStringList& rows, int padding = 0) {
        const int pitch = side + 2 * padding;
        QImage image(QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())) * pitch,
                     QImage::Format_ARGB32);
        image.fill(0);
        for (int cell = 0; cell < rows.size() * rows[0].size(); ++cell) {
            const QPoint place(cell % static_cast<int>(rows[0].size()),
                               cell / static_cast<int>(rows[0].size()));
            const QChar letter = rows[place.y()][place.x()];
            const QPoint corner = place * pitch + QPoint(padding, padding);
            std::mt19937 random(letter.toLower().unicode());
            for (int pixel = 0; pixel < side * side && letter != '.'; ++pixel) {
                const bool isRetouched = letter.isUpper() && pixel < 3;
                image.setPixel(corner + QPoint(pixel % side, pixel / side),
                               (random() | 0xff000000U) ^ (isRetouched ? RGB_MASK : 0));
            }
        }
        return image;
    }

    void start(const QStringList& rows, QPoint edited) {
        m_studio.emplace(tiles(rows), QSize(side, side));
        m_studio->setRecipe({.rule = Rule::None});
        mark(edited);
    }

    void mark(QPoint tile) { m_studio->paint({tile * side + QPoint(2, 2), QSize(1, 1)}, Ink::Add); }

    /// A `#` for each tile with edits.
    QStringList marks() const {
        const Sheet& sheet = m_studio->sheet();
        const int columns =
            sheet.art->grid ? sheet.art->grid->tilesIn(sheet.art->image.size()).width() : sheet.frameCount();
        QStringList rows;
        for (int frame = 0; frame < sheet.frameCount(); ++frame) {
            if (frame % columns == 0) {
                rows.append(QString());
            }
            rows.back() += sheet.edits({}, frame) != nullptr ? '#' : '.';
        }
        return rows;
    }

    QStringList change(const QStringList& rows) {
        m_studio->replaceArt(artOf(tiles(rows)));
        return marks();
    }

    /// The art changes while no editor is open.
    QStringList changeAndReopen(const QStringList& rows) {
        const Project saved = projectToSave(m_studio->snapshot());
        change(rows);
        m_studio->open(saved);
        return marks();
    }

    void slice(const Grid& grid) {
        const SheetEntry entry = *resliced(m_studio->sheet(), {Slicing::Kind::Grid, grid});
        m_studio->edit([&](Project& project) { replaceSheet(project, entry); });
    }

    static LoadedArt atlas(const QString& letters, const QStringList& names) {
        Art art = artFromImage("atlas", tiles({letters}));
        art.frames.clear();
        for (const QString& name : names) {
            art.frames.push_back({{art.frameCount() * side, 0, side, side}, name});
        }
        return {std::make_shared<const Art>(art), std::nullopt};
    }

    Kinds problems() const {
        Kinds kinds;
        std::ranges::transform(findProblems(m_studio->snapshot()), std::back_inserter(kinds), &Problem::kind);
        return kinds;
    }

    FrameId troubled() const { return *findProblems(m_studio->snapshot()).at(0).frame; }

    const Kinds m_changed = {Problem::Kind::ChangedFrame};
    const Kinds m_absent = {Problem::Kind::AbsentFrame};

private slots:
    void editsFollowSwappedInsertedAndRewrappedTiles() {
        start({"ab", "cd"}, {0, 1});
        QCOMPARE(change({"ac", "bd"}), QStringList({".#", ".."}));
        QCOMPARE(change({"xac", "ybd"}), QStringList({"..#", "..."}));
        QCOMPARE(changeAndReopen({"zxa", "cyb", "d.."}), QStringList({"...", "#..", "..."}));
        QVERIFY(problems().empty());
    }

    void repaintedArtKeepsItsEditsAndIsFlagged() {
        start({"ab", "cd"}, {0, 1});
        QCOMPARE(change({"abx", "edy"}), QStringList({"...", "#.."}));
        QCOMPARE(problems(), m_changed);
    }

    void aGuessNeverTakesAFrameThatIsKnownToBeAnothers() {
        start({"abcd"}, {1, 0});
        QCOMPARE(change({"acde"}), QStringList("...."));
        QCOMPARE(problems(), m_absent);
        QCOMPARE(changeAndReopen({"acde"}), QStringList("...."));
        QCOMPARE(change({"abcd"}), QStringList(".#.."));
        QVERIFY(problems().empty());
    }

    void aGuessIsNotRememberedAsTheApprovedArt() {
        start({"abcd"}, {1, 0});
        QCOMPARE(changeAndReopen({"acde"}), QStringList(".#.."));
        QCOMPARE(problems(), m_changed);
        QCOMPARE(changeAndReopen({"abcd"}), QStringList(".#.."));
        QVERIFY(problems().empty());
    }

    void aMoveAndALaterRetouchAreFollowedOnReopeningAndByUndo() {
        start({"abcd"}, {1, 0});
        const Project saved = m_studio->project();
        m_studio->paint({0, 0, 4 * side, side}, Ink::Reset);
        change({"adcb"});
        change({"adcB"});
        m_studio->returnTo(saved);
        QCOMPARE(marks(), QStringList("...#"));
        m_studio->open(saved);
        QCOMPARE(marks(), QStringList("...#"));
        QCOMPARE(problems(), m_changed);
    }

    void anOpenEditorFollowsAMoveAndThenAWholeRepaint() {
        start({"abcd"}, {1, 0});
        change({"adcb"});
        QCOMPARE(change({"adcx"}), QStringList("...#"));
        QCOMPARE(changeAndReopen({"adcx"}), QStringList("...#"));
        QCOMPARE(problems(), m_changed);
    }

    void aTileThatIsMovedAndRetouchedAtOnceIsANearMatch() {
        start({"abc."}, {1, 0});
        const Project saved = m_studio->project();
        QCOMPARE(change({"a.cB"}), QStringList("...#"));
        QCOMPARE(problems(), m_changed);
        QVERIFY(formerArtOf(m_studio->sheet(), troubled()).picture == tiles({"b"}));
        m_studio->open(saved);
        QCOMPARE(marks(), QStringList("...#"));
        QCOMPARE(problems(), m_changed);
        QCOMPARE(formerArtOf(m_studio->sheet(), troubled()).size, QSize(side, side));
    }

    void editsDoNotJumpToATwin() {
        start({"aba"}, {0, 0});
        QCOMPARE(changeAndReopen({"cba"}), QStringList("#.."));
        QCOMPARE(problems(), m_changed);

        start({"ab."}, {0, 0});
        change({"aba"});
        QCOMPARE(change({"cba"}), QStringList("#.."));
        QCOMPARE(changeAndReopen({"cba"}), QStringList("#.."));
    }

    void twinsThatShiftKeepTheirOrder() {
        start({"aab."}, {1, 0});
        QCOMPARE(changeAndReopen({"xaab"}), QStringList("..#."));

        // Nothing shows whether the first has moved past the second, or both have moved.
        start({"aab."}, {0, 0});
        QCOMPARE(change({".aba"}), QStringList(".#.."));
        QCOMPARE(problems(), m_changed);
    }

    void editsDoNotStayOnTheSlotOfAnErasedTile() {
        start({"abc"}, {1, 0});
        QCOMPARE(changeAndReopen({"a.c"}), QStringList("..."));
        QCOMPARE(problems(), m_absent);
    }

    void aSavedGuessGivesWayToACloseLikeness() {
        start({"abc."}, {1, 0});
        QCOMPARE(changeAndReopen({"axc."}), QStringList(".#.."));
        QCOMPARE(changeAndReopen({"axcB"}), QStringList("...#"));
    }

    void whatWasFollowedOutlastsTheUndoOfARemoval() {
        start({"abcd"}, {1, 0});
        change({"adcb"});
        change({"adcx"});
        QVERIFY(knowsMoreThanItsProject(m_studio->snapshot()));
        const Project before = m_studio->project();
        m_studio->edit([](Project& project) { project.sheets.remove(project.sheets[0].id); });
        m_studio->returnTo(before);
        QCOMPARE(marks(), QStringList("...#"));
    }

    void editsWaitForArtThatIsGone() {
        start({"abc"}, {2, 0});
        QCOMPARE(change({"ab"}), QStringList(".."));
        QCOMPARE(problems(), m_absent);
        QCOMPARE(change({"abx"}), QStringList("..."));
        QCOMPARE(change({"Cabx"}), QStringList("#..."));
        QCOMPARE(change({"cabx"}), QStringList("#..."));
        QVERIFY(problems().empty());
    }

    void strokesOnADoubtfulFrameLeaveItInDoubtUnderEitherArt() {
        start({"abcd"}, {1, 0});
        changeAndReopen({"acde"});
        m_studio->paint({side, 0, 1, 1}, Ink::Add);
        QCOMPARE(problems(), m_changed);
        change({"abcd"});
        QCOMPARE(problems(), m_changed);
    }

    void doubtfulEditsAreKeptResetOrMoved() {
        start({"abc"}, {1, 0});
        change({"axc"});
        const Project doubtful = m_studio->project();
        const FrameId id = troubled();
        const auto after = [&](const SheetChange& fix) {
            m_studio->returnTo(doubtful);
            const bool wasFlagged = problems() == m_changed;
            m_studio->editSheet(fix);
            return wasFlagged && problems().empty() ? marks() : QStringList("flagged wrongly");
        };
        QCOMPARE(after([&](SheetEdit& edit) { resetEdits(edit, id); }), QStringList("..."));
        QCOMPARE(after([&](SheetEdit& edit) { moveEdits(edit, id, 2); }), QStringList("..#"));
        QCOMPARE(after(keepAllEdits), QStringList(".#."));
        QCOMPARE(after([&](SheetEdit& edit) { keepEdits(edit, id); }), QStringList(".#."));
        QCOMPARE(change({"xbc"}), QStringList("#.."));
        m_studio->returnTo(doubtful);
        QCOMPARE(marks(), QStringList(".#."));
        QVERIFY(problems().empty());
    }

    void waitingEditsCanBeMovedOrDiscarded() {
        start({"abc"}, {2, 0});
        change({"ab"});
        const Project waiting = m_studio->project();
        const FrameId id = troubled();
        m_studio->editSheet([&](SheetEdit& edit) { moveEdits(edit, id, 0); });
        QCOMPARE(marks(), QStringList("#."));
        QVERIFY(problems().empty());
        m_studio->returnTo(waiting);
        m_studio->editSheet([&](SheetEdit& edit) { discardFrame(edit, id); });
        QVERIFY(m_studio->sheet().frames.isEmpty() && problems().empty());
    }

    void aNewEditNeverTakesTheIdOfAnother() {
        start({"abc"}, {0, 0});
        change({"cba"});
        mark({0, 0});
        QCOMPARE(change({"bac"}), QStringList(".##"));
    }

    void missingArtLosesNothing() {
        start({"abc"}, {1, 0});
        m_studio->replaceArt({nullptr, Error{"art.png", "Gone."}});
        QCOMPARE(problems(), Kinds{Problem::Kind::UnreadableSource});
        QCOMPARE(change({"axc"}), QStringList(".#."));
    }

    void artComesBeforeNamesAndNamesBeforePlaces() {
        m_studio.emplace(tiles({"."}));
        m_studio->replaceArt(atlas("abc", {"run 0", "run 1", "jump"}));
        mark({1, 0});
        m_studio->replaceArt(atlas("axbc", {"run 0", "run 1", "run 2", "jump"}));
        QCOMPARE(marks(), QStringList("..#."));
        m_studio->replaceArt(atlas("ycax", {"run 2", "jump", "run 0", "run 1"}));
        QCOMPARE(marks(), QStringList("#..."));
        m_studio->replaceArt(atlas("cax", {"jump", "run 0", "run 1"}));
        QCOMPARE(marks(), QStringList("..."));
    }

    void floorsRecipesPivotsAndAnimationsFollowToo() {
        m_studio.emplace(picture({"abcd"}), QSize(1, 1));
        m_studio->setRecipe({.rule = Rule::Floor, .floorFrames = {FrameId{0}}});
        m_studio->editSheet([](SheetEdit& edit) {
            edit.entry().animations = {{"walk", {{edit.idOf(1)}, {edit.idOf(2)}}}};
            edit.changeNotes(3, [](FrameNotes& notes) {
                notes.pivot = QPointF(7, 8);
                notes.recipes[LayerId{0}].rule = Rule::None;
            });
        });
        m_studio->replaceArt(artOf(picture({"dcbxa"})));
        QCOMPARE(m_studio->rows(), QStringList(".###."));
        QCOMPARE(m_studio->sheet().pivot(0), QPointF(7, 8));
        QVERIFY(m_studio->sheet().playableAnimations() == std::vector<Animation>({{"walk", {{2}, {1}}}}));
    }

    void aFloorTileMayBeRetouchedButNotReplacedUnnoticed() {
        m_studio.emplace(tiles({"ab"}), QSize(side, side));
        m_studio->setRecipe({.rule = Rule::Floor, .floorFrames = {FrameId{0}}});
        change({"Ab"});
        QVERIFY(problems().empty());
        change({"xb"});
        QCOMPARE(problems(), m_changed);
    }

    void editsStayOnTheirTileWhenEveryCellIsPadded_data() {
        QTest::addColumn<bool>("isReopened");
        QTest::addColumn<bool>("tileTakesPadding");
        QTest::addColumn<int>("padding");
        for (int row = 0; row < 8; ++row) {
            QTest::addRow("%d", row) << (row % 2 == 1) << (row / 2 % 2 == 1) << 1 + row / 4;
        }
    }

    void editsStayOnTheirTileWhenEveryCellIsPadded() {
        QFETCH(bool, isReopened);
        QFETCH(bool, tileTakesPadding);
        QFETCH(int, padding);
        const QStringList sheet = {"abcdefgh", "ijklmnop"};
        start(sheet, {6, 1});
        mark({0, 0});
        const Project saved = m_studio->project();
        m_studio->replaceArt(artOf(tiles(sheet, padding)));
        if (isReopened) {
            m_studio->open(saved);
        }
        slice(tileTakesPadding ? Grid{QSize(1, 1) * (side + 2 * padding)}
                               : Grid{{side, side}, padding, 2 * padding});
        QCOMPARE(marks(), QStringList({"#.......", "......#."}));
        QCOMPARE(problems(), Kinds(tileTakesPadding ? 2 : 0, Problem::Kind::ChangedFrame));
    }

    void anotherGridKeepsEditsOnTheirPixels() {
        m_studio.emplace(picture({"abcdef"}));
        m_studio->setRecipe({.rule = Rule::None});
        m_studio->paint({1, 0, 2, 1}, Ink::Add);
        slice({{2, 1}});
        QCOMPARE(m_studio->rows(), QStringList(".##..."));
        QVERIFY(problems().empty());

        // The third pixel is now in a gutter.
        slice({{2, 1}, 0, 1});
        QCOMPARE(m_studio->rows(), QStringList(".#...."));
        QCOMPARE(problems(), m_absent);
    }

    void aFilledFrameStaysFilledWhenItIsCutUp() {
        start({"ab"}, {0, 0});
        m_studio->paint({side, 0, side, side}, Ink::Add);
        const QStringList before = m_studio->rows();
        slice({{side / 2, side / 2}});
        QCOMPARE(m_studio->rows(), before);
        QVERIFY(problems().empty());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(follow_art_test, QCoreApplication, FollowArtTest)
#include "follow_art_test.moc"
