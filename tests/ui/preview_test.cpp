#include "driver/driver.hpp"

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
        QVERIFY(says("BOXES ONLY"));
        const QPoint ring = driver.sprite(Slot::A).position;
        driver.preview().drag(ring, ring + QPoint(0, 1));
        driver.key("Down");
        QVERIFY(says("HIT: 1 px, first (3, 0), B at (3, 0)"));
    }

    void itFollowsAStrokeThatIsStillBeingDrawn() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({3, 2});
        driver.canvas().press({0, 1});
        QVERIFY(says("BOXES ONLY"));
        driver.canvas().move({1, 1});
        QVERIFY(says("HIT: 1 px, first (4, 3)"));
        driver.key("Esc");
        QVERIFY(says("BOXES ONLY"));
    }

    void oneLayerIsTestedAgainstAnother() {
        Driver& driver = ringAndDot();
        driver.key("Shift+N, Return");
        driver.canvas().click({1, 0});
        driver.dragSecondTo({3, 2});
        driver.choose("B: Layer", "layer");
        QVERIFY(says("HIT: 1 px, first (4, 2)"));
        driver.choose("A: Layer", "layer");
        QVERIFY(says("BOXES ONLY"));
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

    void aSolidSpriteStopsAndSlides() {
        Driver& driver = ringAndDot();
        driver.dragSecondTo({2, 1});
        driver.click("Solid");
        driver.dragSecondTo({9, 2});
        QVERIFY(says("BOXES ONLY: the pixels miss, B at (3, 2), normal (-1.00, 0.00)"));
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
            driver.dragSecondTo({x, 2});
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
        driver.click("Enlarge or Shrink Preview");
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
