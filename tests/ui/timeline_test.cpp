#include "driver/fighter.hpp"

#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

/// As a game would find it: millisecond by millisecond, with both started together.
QList<bool> hitsInGame(const File& file, std::uint32_t attack, QPoint distance, bool isMirrored) {
    const hitmask::Animation combo = file.animation(0, 0);
    const hitmask::Animation sway = file.animation(1, 0);
    QList<bool> hits;
    std::uint64_t time = 0;
    for (const AnimationStep step : combo.steps) {
        const Character attacker(file, 0, step.frame, {500, 300}, isMirrored ? Flip::x : Flip::none);
        const Point place{500 + (isMirrored ? -distance.x() : distance.x()), 300 + distance.y()};
        bool isHit = false;
        for (const std::uint64_t end = time + step.duration; time < end; ++time) {
            isHit = isHit ||
                    attacker.hits(
                        attack, {file, 1, sway.frame_at(time), place, isMirrored ? Flip::none : Flip::x}, 0);
        }
        hits.append(isHit);
    }
    return hits;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAreAddedReorderedTimedAndRemoved() {
        FighterDriver driver(3);
        driver.animate();
        driver.dragCell(TimelineLayout::stepRow, 0, 2);
        QCOMPARE(driver.steps(), QList({1, 2, 0}));
        driver.clickCell(TimelineLayout::stepRow, 0);
        driver.click("Add a Step…");
        driver.clickRow("Frames to choose from", 0);
        QCOMPARE(driver.steps(), QList({1, 0, 2, 0}));
        driver.clickCell(TimelineLayout::durationRow, 3);
        driver.write("40");
        driver.key("Return, Esc, Alt+Left");
        driver.clickCell(TimelineLayout::stepRow, 0);
        driver.key("Alt+C");
        driver.click("Loop the Animation");
        const File file = driver.exported();
        const hitmask::Animation combo = file.animation(0, 0);
        QVERIFY(combo.steps.size() == 3 && !combo.loops);
        QVERIFY(combo.steps[0].frame == 0 && combo.steps[1].frame == 0 && combo.steps[2].frame == 2);
        QVERIFY(combo.steps[0].duration == 100 && combo.steps[1].duration == 40);
    }

    void stepsOfOneFrameAreSelectedAndShortenedApart() {
        FighterDriver driver(3);
        driver.animate();
        driver.clickCell(TimelineLayout::stepRow, 1);
        driver.key("Alt+D");
        driver.clickCell(TimelineLayout::stepRow, 0);
        driver.clickCell(TimelineLayout::stepRow, 1, Qt::ControlModifier);
        driver.type("Step duration", "60");
        const std::vector<Animation::Step> steps = driver.scene().timeline().steps;
        QVERIFY(steps[0].duration == 60 && steps[1].duration == 60 && steps[2].duration == 100);

        driver.addLayer("Attack");
        driver.clickCell(1, 0);
        driver.drag({5, 3}, {10, 4});
        driver.dragCell(1, 0, 1);
        driver.dragCell(1, 2, 1);
        QVERIFY(!driver.bounds(1).isEmpty());
    }

    void aShapeSaysWhichOtherAnimationsShowIt() {
        FighterDriver driver;
        driver.animate();
        driver.clickRow("Frames", 3);
        driver.clickRow("Frames", 1, 0, Qt::ControlModifier);
        driver.key("Alt+N, Return, Esc");
        driver.addLayer("Attack");
        driver.drag({5, 3}, {10, 4});
        QVERIFY(driver.control<QLabel>("Other animations").text().startsWith("Also shows in combo,"));
    }

    void spriteBStaysWhenTheArtIsReadAgain() {
        FighterDriver driver;
        driver.type("B: x", "23");
        QImage art = driver.workspace().sheet()->art->image;
        art.setPixel(0, 0, qRgb(1, 2, 3));
        driver.scratch.write("art.png", art);
        QTRY_COMPARE(driver.workspace().sheet()->art->image.pixel(0, 0), qRgb(1, 2, 3));
        QCOMPARE(driver.scene().distance().x(), 23);
    }

    void rightGoesToTheNextStepOfTheChosenAnimation() {
        FighterDriver driver;
        driver.animate();
        driver.clickRow("Frames", 3);
        driver.clickRow("Frames", 1, 0, Qt::ControlModifier);
        driver.key("Alt+N, Return, Esc");
        for (const char* view : {"Ctrl+1", "Ctrl+2"}) {
            driver.key(QString(view) + ", Right");
            QCOMPARE(driver.workspace().frame(), 1);
            driver.key("Right");
            QCOMPARE(driver.workspace().frame(), 3);
        }
        driver.choose("Animation", "combo");
        driver.key("Left, Left");
        QCOMPARE(driver.workspace().frame(), 2);
        driver.choose("Animation", "All frames");
        QVERIFY(driver.workspace().frame() == 2 && !driver.control("Step duration").isEnabled());
    }

    void aMaskAndAPointAreDraggedOverMoreFramesAndBack() {
        FighterDriver driver;
        driver.animate();
        driver.addLayer("Attack");
        driver.clickCell(1, 1);
        driver.drag({5, 3}, {10, 4});
        driver.key("B");
        driver.drag({-1, 0}, {-1, 0});
        driver.dragCell(1, 1, 3);
        QVERIFY(driver.bounds(0).isEmpty() && driver.bounds(2) == QRect(-1, 0, 12, 5) &&
                driver.bounds(3) == driver.bounds(2));
        QCOMPARE(driver.control<QLabel>("Frame data").text(),
                 "startup 1 · active 3 · recovery 0 · reach 7 px");
        driver.dragCell(1, 3, 2);
        QVERIFY(driver.bounds(3).isEmpty() && !driver.bounds(2).isEmpty());
        QCOMPARE(driver.history().undoText(), "Shorten: attack");
        driver.dragCell(0, 3, 0);
        QCOMPARE(driver.history().undoText(), "Shorten: attack");

        driver.key("D");
        driver.canvas().click(driver.at({6, 6}));
        driver.dragCell(2, 3, 2);
        QVERIFY(driver.workspace().sheet()->points(2).at("point") == QPointF(6, 6) &&
                driver.workspace().sheet()->points(1).empty());
    }

    void aDragEndsWhenItsRowsOrItsTimelineGoAway() {
        FighterDriver driver;
        driver.animate();
        driver.addLayer("Attack");
        auto& view = driver.control<TimelineView>("Timeline");
        const auto dragAround = [&](int row, const QString& keys) {
            const QPoint start = view.cells().cellRect(row, 0).center();
            const QPoint end = view.cells().cellRect(row, 2).center();
            QTest::mousePress(view.viewport(), Qt::LeftButton, {}, start);
            QMouseEvent move(QEvent::MouseMove, end, view.viewport()->mapToGlobal(end), Qt::NoButton,
                             Qt::LeftButton, {});
            QApplication::sendEvent(view.viewport(), &move);
            driver.key(keys);
            QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
        };
        dragAround(0, "Ctrl+Z");
        QCOMPARE(view.cells().trackCount(), 1);
        dragAround(TimelineLayout::stepRow, "Ctrl+1");
        QCOMPARE(driver.history().redoText(), "New Layer");
    }

    void aHalfTypedNumberGoesAwayWithItsField() {
        FighterDriver driver;
        driver.key("D");
        driver.canvas().click(driver.at({6, 6}));
        auto& field = driver.control<QSpinBox>("Point x");
        field.setFocus();
        field.selectAll();
        driver.write("1");
        driver.history().setIndex(0);
        QVERIFY(driver.project().isEmpty() && driver.history().count() == 2);
    }

    void menusCloseWhenTheArtChangesUnderThem() {
        FighterDriver driver;
        driver.click("New Layer");
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        driver.window().parts().watcher.reloadAll();
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void numberedFramesAreOfferedAsAnAnimation() {
        Driver driver;
        driver.openAtlas({{"walk10.png", picture({"a."})},
                          {"walk2.png", picture({"b."})},
                          {"jump.png", picture({"c."})},
                          {"walk_1.png", picture({"d."})}});
        driver.key("Ctrl+2");
        QCOMPARE(driver.control<QComboBox>("Animation").currentText(), "walk (suggested)");
        QVERIFY(driver.workspace().sheet()->playableAnimations().empty());
        driver.click("Keep as an Animation");
        QVERIFY(driver.workspace().sheet()->playableAnimations().at(0).frames() == std::vector({3, 1, 0}));
        QVERIFY(!driver.hasControl("Keep as an Animation"));
    }

    void theTimelineFindsTheHitsOfTheExportAtEveryStepInBothFacings() {
        FighterDriver driver;
        driver.animate();
        driver.type("Pivot x", "3.5");
        driver.addLayer("Attack");
        driver.clickCell(1, 1);
        driver.drag({5, 2}, {9, 3});
        driver.clickCell(1, 2);
        driver.click("Draw Circles");
        driver.drag({6, 3}, {10, 7});
        driver.openAtlas({{"sway1", picture({".....", "..a..", "..a..", "..aa.", "....."})},
                          {"sway2", picture({"......", "..b.b.", "..b...", "......"})}});
        driver.click("Keep as an Animation");
        driver.type("Step duration", "130");
        driver.clickItem("Project", "combo");
        driver.click("B: Frame");
        driver.write("sway");
        driver.key("Return, Esc");
        driver.choose("B: Layer", "solid");
        const File file = driver.exported();

        std::set<QList<bool>> seen;
        for (const bool isMirrored : {false, true}) {
            for (int place = 0; place < 40; ++place) {
                const QPoint distance(place % 10 + 2, place / 10 * 2 - 3);
                const QPoint grip = driver.scene().opponent()->body.center();
                const QPoint by = distance - driver.scene().distance();
                driver.key("V");
                driver.canvas().drag(grip, grip + QPoint(isMirrored ? -by.x() : by.x(), by.y()));
                QCOMPARE(QPoint(driver.control<QSpinBox>("B: x").value(),
                                driver.control<QSpinBox>("B: y").value()),
                         distance);
                QList<bool> shown;
                const TimelineLayout cells = driver.control<TimelineView>("Timeline").cells();
                const QImage picture = driver.control<TimelineView>("Timeline").viewport()->grab().toImage();
                for (int step = 0; step < cells.stepCount; ++step) {
                    shown.append(picture.pixel(cells.cellRect(TimelineLayout::hitRow, step).topLeft() +
                                               QPoint(6, 10)) == colours::hit);
                }
                QCOMPARE(shown, hitsInGame(file, 1, distance, isMirrored));
                seen.insert(shown);
            }
            driver.key("Y");
        }
        QCOMPARE(seen.size(), 4U);
    }

    void spriteBStandsWhereItStoodWhenTheProjectIsOpenedAgain() {
        FighterDriver driver;
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S, Y");
        driver.type("B: x", "23");
        driver.restart();
        driver.clickRow("Recent files", 0);
        QVERIFY(driver.workspace().showsFrame() && driver.scene().options().isMirrored);
        QCOMPARE(driver.scene().distance().x(), 23);
    }

    void spriteBIsDraggedByItsBodyWithAnyPaintingTool() {
        FighterDriver driver;
        const QPoint before = driver.scene().distance();
        const QPoint grip = driver.scene().opponent()->body.center();
        const int steps = driver.history().count();
        driver.canvas().drag(grip, grip + QPoint(-5, -1));
        QVERIFY(driver.scene().distance() == before + QPoint(-5, -1) && driver.history().count() == steps);
        QVERIFY(driver.control<QLabel>("Hits").text().startsWith("solid hits on frames 0, 1"));
        driver.click("Show B Beside the Frame");
        QCOMPARE(driver.control<QLabel>("Hits").text(), "");
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(timeline_test, QApplication, TimelineTest)
#include "timeline_test.moc"
