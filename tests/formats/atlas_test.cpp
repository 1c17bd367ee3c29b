#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class AtlasTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    /// Stored turned and trimmed in the image that `init` writes.
    const QStringList m_upright = {"....", ".###", ".#.."};
    const QString m_turned = "'frame': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true, 'trimmed': true,"
                             "'spriteSourceSize': {'x': 1, 'y': 1}, 'sourceSize': {'w': 4, 'h': 3}";
    const QString m_plain = "'frame': {'x': '3', 'y': 0, 'w': 1, 'h': 2}";

    QString writeHash(const QString& more = "'meta': {'image': 'pack.png'}") const {
        return m_scratch.write("pack.json", quoted("{'frames': {'run 2': {" + m_turned +
                                                   ", 'pivot': {'x': 0.5, 'y': 1}},"
                                                   "'run 10': {" +
                                                   m_plain + ", 'duration': 40}}, " + more + '}'));
    }

private slots:
    void init() { m_scratch.write("pack.png", picture({".##.", "..##", "..#."})); }

    void framesAreUprightUntrimmedAndInOrder() {
        const Snapshot hash = opened(writeHash());
        const Snapshot array =
            opened(m_scratch.write("array.json", quoted("{'frames': [{'filename': 'run 2', " + m_turned +
                                                        "}, {'filename': 'run 10', " + m_plain +
                                                        R"(}], 'meta': {'image': 'C:\\Art\\PACK.png'}})")));
        const Snapshot xml = opened(m_scratch.write(
            "pack.xml",
            quoted("<TextureAtlas imagePath='sheet.png'><SubTexture name='run 2' x='1' y='0' width='2' "
                   "height='3' "
                   "rotated='true' frameX='-1' frameY='-1' frameWidth='4' frameHeight='3' pivotX='2' "
                   "pivotY='3'/>"
                   "<SubTexture name='run 10' x='3' y='0' width='1' height='2'/></TextureAtlas>")));
        for (const Snapshot& snapshot : {hash, array, xml}) {
            QCOMPARE(frameRows(snapshot, 0), m_upright);
            QCOMPARE(frameRows(snapshot, 1), QStringList({".", "#"}));
            QCOMPARE(snapshot.sheets[0].art->frameName(1), QString("run 10"));
        }
        QCOMPARE(hash.sheets[0].pivot(0), QPointF(2, 3));
        QCOMPARE(xml.sheets[0].pivot(0), QPointF(2, 3));
    }

    void tagsAndListsAreAnimations() {
        const SharedArt art =
            opened(writeHash("'animations': {'run': ['run 10', 'run 2', 'run 10']}, 'meta': {'frameTags': ["
                             "{'name': 'back', 'from': 0, 'to': 1, 'direction': 'reverse', 'repeat': '1'}]}"))
                .sheets[0]
                .art;
        QVERIFY(art->animations.at(0) == (Animation{"back", {{1, 40}, {0, 100}}, false}));
        QCOMPARE(stepsOf(art->animations.at(1)), QString("1 0 1"));
    }

    void aDirectionIsReadInAnyCaseOrRefused() {
        const QString tag = "'meta': {'frameTags': [{'name': 'a', 'from': 0, 'to': 1, 'direction': '%1'}]}";
        QCOMPARE(stepsOf(opened(writeHash(tag.arg(" REVERSE "))).sheets[0].art->animations.at(0)),
                 QString("1 0"));
        QVERIFY(refusal(writeHash(tag.arg("sideways"))).contains("not \"sideways\""));
    }

    void whatWasTrimmedStaysEmptyUnderAKey() {
        m_scratch.write("pack.png", picture({"k##k", "kk##", "kk#k"}));
        QCOMPARE(frameRows(opened(writeHash(), {{}, {.rule = Rule::Key, .cornerIsKey = true}}), 0),
                 m_upright);
    }

    void masksComeAndGoInThePackedLayout() {
        const QImage mask = picture({".#..", "...#", "..#."});
        const Snapshot snapshot = opened(writeHash(), {{}, {.maskImage = m_scratch.write("mask.png", mask)}});
        QCOMPARE(frameRows(snapshot, 0), QStringList({"....", "...#", ".#.."}));
        const Art& art = *snapshot.sheets[0].art;
        QCOMPARE(toSourceLayout(art, *inLayoutOf(art, mask, {})), mask);
    }

    void aFrameOutsideTheImageIsNamed() {
        m_scratch.write("pack.png", picture({"###", "###", "###"}));
        QVERIFY(refusal(writeHash()).contains("\"run 10\" lies outside"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(atlas_test, QCoreApplication, AtlasTest)
#include "atlas_test.moc"
