#include "support/exporting.hpp"
#include "support/named_project.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class HeaderTest : public QObject {
    Q_OBJECT

private slots:
    void aCCompilerAcceptsAwkwardNames() {
        const Scratch scratch;
        QVERIFY(writeExports(awkwardlyNamedSnapshot(),
                             {{scratch.path("game.h"), "header"},
                              {scratch.path("2 é.h"), "header"},
                              {scratch.path("named.h"), "header", {{"prefix", "*/ %1 int"}}},
                              {scratch.path("plain.h"), "header", {{"prefix", "蛇"}}},
                              {scratch.path("game.hitmask"), "hitmask"}},
                             {}));
        scratch.write("main.c", QByteArray(R"(
            #include "game.h"
            #include "game.h"
            #include "2 é.h"
            #include "named.h"
            #include "plain.h"
            #include <stdio.h>
            int main(void) {
                FILE* copy = fopen("copy.hitmask", "wb");
                fwrite(game_hitmask, 1, GAME_HITMASK_SIZE, copy);
                printf("%d %d %d %d %d %d", GAME_LAYER_CREME_BRULEE, GAME_LAYER_WALK_LEFT, GAME_LAYER_WALK_LEFT_2,
                       GAME_LAYER_5, MASKS_2_E_LAYER_INT, MASKS_1_INT_LAYER_OUTSIDE);
                return fclose(copy);
            }
        )"));
        for (const char* standard : {"-std=c89", "-std=c17"}) {
            const Outcome compiled =
                scratch.runProgram(HITMASK_C_COMPILER, {standard, "-pedantic", "-Wall", "-Wextra", "-Werror",
                                                        "main.c", "-o", "game"});
            QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
        }
        QCOMPARE(scratch.runProgram(scratch.path("game"), {}).output, "6 8 9 5 11 2");
        QCOMPARE(scratch.read("copy.hitmask"), scratch.read("game.hitmask"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(header_test, QCoreApplication, HeaderTest)
#include "header_test.moc"
