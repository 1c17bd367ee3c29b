#include "driver/driver.hpp"

#include <QSpinBox>

namespace hitmask::app {

class PreviewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    /// A is a ring of 5 x 5, and B has one pixel at its top left.
    Driver& ringAndDot() {
        m_driver->open({"aaaaa", "a...a", "a...a", "a...a", "aaaaa"}, {}, "ring.png");
        m_driver->open({"b..b", "...."}, {2, 2}, "dot.png");
        m_driver->chooseSprite(Slot::A, "ring", 0);
        m_driver->chooseSprite(Slot::B, "dot", 0);
        return *m_driver;
    }

    bool says(const char* words) const {
        if (!m_driver->verdict().contains(words)) {
            qWarning() << m_driver->verdict();
        }
        return m_driver->verdict().contains(words);
    }

private slots:
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void eitherSpriteIsDraggedAndNudged() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({5, 2});
        QVERIFY(says("APART"));
        driver.key("Left");
        QVERIFY(says("HIT: 1 px, first (4, 2)"));
        driver.key("Left");
        QVERIFY(says("NEAR MISS"));
        const QPoint ring = driver.sprite(Slot::A).position;
        driver.preview().drag(ring, ring + QPoint(0, 1));
        driver.key("Down");
        QVERIFY(says("HIT: 1 px, first (3, 0), B at (3, 0)"));
    }

    void itFollowsAStrokeThatIsStillBeingDrawn() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({3, 2});
        driver.canvas().press({0, 1});
        QVERIFY(says("NEAR MISS"));
        driver.canvas().move({1, 1});
        QVERIFY(says("HIT: 1 px, first (4, 3)"));
        driver.key("Esc");
        QVERIFY(says("NEAR MISS"));
    }

    void oneLayerIsTestedAgainstAnother() {
        Driver& driver = ringAndDot();
        driver.key("Shift+N, Return");
        driver.canvas().click({1, 0});
        driver.dragSecondTo({3, 2});
        driver.choose("B: Layer", "layer");
        QVERIFY(says("HIT: 1 px, first (4, 2)"));
        driver.choose("A: Layer", "layer");
        QVERIFY(says("NO MASK: A has nothing on \"layer\" in this frame"));
    }

    void spritesAreFlippedTurnedScaledAndPlayed() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({3, 3});
        driver.click("B: Flip horizontally");
        QVERIFY(says("first (4, 3)"));
        driver.click("B: Flip horizontally");
        driver.type("B: Angle", "270");
        QVERIFY(says("first (3, 4)"));
        driver.type("B: Angle", "0");
        driver.type("B: Scale", "400");
        QVERIFY(says("HIT: 7 px, first (0, 0)"));
        driver.type("B: Scale", "100");
        driver.click("B: Play");
        QTRY_VERIFY(driver.verdict().contains("first (4, 3)"));
    }

    void aSpriteIsTurnedByItsHandle() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({3, 3});
        PixelView& view = driver.preview().view;
        const PreviewSprite& dot = driver.sprite(Slot::B);
        const QPoint pivot = view.toWidget(dot.position + dot.pivot).toPoint();
        const QPoint handle = pivot + QPoint(qRound(view.zoom()) + 32, 0);
        const QPoint above = pivot + QPoint(2, -40);
        QTest::mousePress(&view, Qt::LeftButton, {}, handle);
        QMouseEvent move(QEvent::MouseMove, above, view.mapToGlobal(above), Qt::NoButton, Qt::LeftButton,
                         Qt::ShiftModifier);
        QApplication::sendEvent(&view, &move);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, above);
        QCOMPARE(driver.control<QSpinBox>("B: Angle").value(), 270);
        QVERIFY(says("first (3, 4)"));
    }

    void theVerdictOfTurnedSpritesIsThatOfThePixelsOnShow() {
        Driver& driver = ringAndDot();
        driver.type("A: Angle", "30");
        driver.type("B: Scale", "350");
        driver.type("B: Angle", "200");
        driver.click("A: Flip vertically");
        PreviewScene& scene = driver.window().parts().preview;
        int hits = 0;
        for (int place = 0; place < 15 * 15; ++place) {
            scene.setPairOffset({place % 15 - 7, place / 15 - 7});
            const Stencil first = driver.sprite(Slot::A).stencil();
            const Stencil second = driver.sprite(Slot::B).stencil();
            QList<QPoint> shared;
            for (int y = first.rect().top(); y <= first.rect().bottom(); ++y) {
                for (int x = first.rect().left(); x <= first.rect().right(); ++x) {
                    shared.insert(shared.size(), first.contains({x, y}) && second.contains({x, y}) ? 1 : 0,
                                  {x, y});
                }
            }
            QCOMPARE(scene.pairReport().area, shared.size());
            QCOMPARE(scene.pairReport().first.value_or(QPoint()), shared.value(0));
            hits += shared.isEmpty() ? 0 : 1;
        }
        QVERIFY(hits > 20);
    }

    void framesAndAnimationsAreFoundByName() {
        Driver& driver = *m_driver;
        driver.openAtlas(
            {{"ship red", picture({"aa"})}, {"ship blue", picture({"bb"})}, {"rock", picture({"c."})}});
        driver.click("B: Frame");
        driver.write("blue sh");
        QCOMPARE(driver.items("Sprites to choose from"), QStringList("ship blue"));
        driver.key("Return");
        QCOMPARE(driver.sprite(Slot::B).setup.frame, 1);

        driver.key("Ctrl+A, Alt+N");
        driver.write("fly");
        driver.key("Return");
        driver.click("B: Frame");
        driver.write("fly");
        driver.key("Return");
        QTRY_COMPARE(driver.sprite(Slot::B).setup.frame, 2);
    }

    void theSceneComesBackAndLeavesTheProjectAlone() {
        Driver& driver = ringAndDot();
        driver.prompts.paths = {{driver.scratch.path("game.hmproj")}};
        driver.key("Ctrl+S");
        const QByteArray saved = driver.scratch.read("game.hmproj");
        driver.type("B: Angle", "270");
        driver.dragSecondTo({3, 3});
        const QString verdict = driver.verdict();
        QVERIFY(!driver.window().isWindowModified());
        driver.restart();
        driver.clickRow("Recent files", 0);
        QCOMPARE(driver.verdict(), verdict);
        QCOMPARE(driver.sprite(Slot::B).setup.pose.degrees, 270);
        driver.key("Ctrl+S");
        QCOMPARE(driver.scratch.read("game.hmproj"), saved);
    }

    void aSolidSpriteStopsAndSlides() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({2, 1});
        driver.click("Block Movement");
        driver.dragSecondTo({9, 2});
        QVERIFY(says("NEAR MISS: no pixels touch, B at (3, 2), normal (-1.00, 0.00)"));
    }

    void theNormalStartsInTheMiddleOfTheSharedPixels() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({0, 2});
        const PreviewScene& scene = driver.window().parts().preview;
        const Stencil shared = scene.pairReport().shared;
        QCOMPARE(shared.bitmap.count(), shared.rect().width() * shared.rect().height());
        QCOMPARE(scene.touch().value().position, QRectF(shared.rect()).center());
    }

    void theHitAreaIsWhereTheSpritesHit() {
        Driver& driver = ringAndDot();
        const Stencil area = driver.window().parts().preview.hitArea();
        for (int x = -2; x <= 6; ++x) {
            driver.window().parts().preview.setPairOffset({x, 2});
            QCOMPARE(area.contains(driver.sprite(Slot::B).position + QPoint(1, 1)),
                     driver.verdict().startsWith("HIT"));
        }
        const QPoint covered = driver.sprite(Slot::A).position + QPoint(1, 2);
        const QColor plain = Driver::shown(driver.preview(), covered);
        driver.key("H");
        QVERIFY(Driver::shown(driver.preview(), covered) != plain);
    }

    void hugeSpritesHaveNoHitArea() {
        Driver& driver = *m_driver;
        driver.open(QStringList(2, QString(17000, 'a') + '.'));
        driver.key("H");
        QVERIFY(!driver.preview().view.grab().isNull());
        QVERIFY(driver.window().parts().preview.hitArea().isEmpty());
    }

    void itCanTakeMostOfTheWindow() {
        Driver& driver = ringAndDot();
        const int usual = driver.preview().view.height();
        driver.key("F11");
        QVERIFY(driver.preview().view.height() > driver.canvas().view.height() * 2);
        driver.click("Enlarge or Shrink the Lower Part");
        QCOMPARE(driver.preview().view.height(), usual);
    }

    void spriteAFollowsTheCanvasUntilOneIsChosen() {
        Driver& driver = *m_driver;
        driver.open({"a.a.a.a."}, {2, 1});
        driver.clickRow("Frames", 3);
        QCOMPARE(driver.sprite(Slot::A).setup.frame, 3);
        driver.chooseSprite(Slot::A, "art", 2);
        driver.clickRow("Frames", 0);
        QCOMPARE(driver.sprite(Slot::A).setup.frame, 2);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(preview_test, QApplication, PreviewTest)
#include "preview_test.moc"
