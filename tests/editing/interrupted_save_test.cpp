#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "formats/project/project_file.hpp"
#include "formats/sources/adding_sources.hpp"
#include "formats/sources/saving.hpp"
#include "model/masks/painting.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <QDir>
#include <QRandomGenerator>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hitmask::app {

/// Each save runs in a child process, which can be killed or given less than it needs.
class InterruptedSaveTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_LINUX
    enum ChildStatus { saved, refusedWithCause, refusedOtherwise, notSetUp };

    pid_t startSaving(const std::function<bool()>& prepare, const QString& cause = {}) {
        // A child that was killed while it made its lock would keep the next one waiting a moment.
        QFile::remove(m_scratch.path(".game.hmproj.lock"));
        m_scratch.write("game.hmproj", m_old);
        // Children would otherwise all draw the same names for their temporary files.
        QRandomGenerator::global()->discard(100);
        const pid_t child = fork();
        if (child != 0) {
            return child;
        }
        if (!prepare()) {
            _exit(notSetUp);
        }
        const Result<SavedFile> result = saveProject({m_path}, m_opened.snapshot, m_opened.library);
        _exit(result                                                                  ? saved
              : result.error().file == m_path && result.error().cause.contains(cause) ? refusedWithCause
                                                                                      : refusedOtherwise);
    }

    static int statusOf(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    static bool limit(decltype(RLIMIT_FSIZE) resource, qsizetype most) {
        const rlimit both{static_cast<rlim_t>(most), static_cast<rlim_t>(most)};
        return setrlimit(resource, &both) == 0;
    }

    void expectRefusal(const QString& cause, const std::function<bool()>& prepare) {
        const int status = statusOf(startSaving(prepare, cause));
        QVERIFY(WIFEXITED(status));
        QCOMPARE(WEXITSTATUS(status), refusedWithCause);
        QCOMPARE(m_scratch.read("game.hmproj"), m_old);
        QCOMPARE(QDir(m_scratch.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"art.png", "game.hmproj"}));
    }

    Scratch m_scratch;
    QString m_path = m_scratch.path("game.hmproj");
    OpenedProject m_opened;
    QByteArray m_old;
    QByteArray m_new;

private slots:
    void initTestCase() {
        std::mt19937 random(1);
        const QStringList paths = {m_scratch.write("art.png", randomPicture(random, {256, 128}))};
        SourceLibrary library;
        Project project = emptyProject();
        QVERIFY(addSource(project, paths, *library.read(paths), {{Slicing::Kind::Grid}}, LayerId{0}));
        m_old = projectText(project, m_path);
        replaceSheet(project, edited(OpenedProject::of(project).snapshot.sheets[0], [&](SheetEdit& edit) {
                         paintSheet(edit, {},
                                    {alphaAbove(randomPicture(random, {256, 128}), {0, 0, 256, 128}, 0)},
                                    Ink::Add);
                     }));
        m_opened = OpenedProject::of(project, library);
        m_new = projectText(project, m_path);
    }

    void aFullDiskLeavesEverythingAsItWas() {
        for (const qsizetype room : {qsizetype{0}, m_new.size() / 2, m_new.size() - 1}) {
            expectRefusal(qt_error_string(EFBIG), [&] {
                surviveFileSizeLimit();
                return limit(RLIMIT_FSIZE, room);
            });
        }
    }

    void aReadOnlyFolderLeavesEverythingAsItWas() {
        constexpr uid_t nobody = 65534;
        const QFile::Permissions usual = QFile::permissions(m_scratch.path());
        m_scratch.write("game.hmproj", m_old);
        QFile::setPermissions(m_path, QFile::permissions(m_path) | QFile::WriteOther);
        QFile::setPermissions(m_scratch.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        expectRefusal(qt_error_string(EACCES), [] { return getuid() != 0 || setuid(nobody) == 0; });
        QFile::setPermissions(m_scratch.path(), usual);
    }

    void aSaveWithNoMemoryLeftIsAnError() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer ends the program where memory runs out");
#endif
        expectRefusal("not enough memory", [this] {
            // Far more to write than the heap has free.
            m_opened.snapshot.project.layers[0].name = QString(64 << 20, 'x');
            return limit(RLIMIT_AS, 0);
        });
    }

    void aKillInTheMiddleOfWritingLeavesTheOldProject() {
        for (qsizetype written = 0; written < m_new.size(); written += m_new.size() / 50) {
            const int status =
                statusOf(startSaving([&] { return limit(RLIMIT_CORE, 0) && limit(RLIMIT_FSIZE, written); }));
            QVERIFY(WIFSIGNALED(status));
            QCOMPARE(m_scratch.read("game.hmproj"), m_old);
        }
    }

    void aKillAroundAnySystemCallLeavesTheOldProjectOrTheNew() {
        std::map<QByteArray, int> left;
        for (int stops = 0;; ++stops) {
            const pid_t child = startSaving(
                [] { return ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0; });
            int status = statusOf(child);
            for (int stop = 0; stop < stops && WIFSTOPPED(status); ++stop) {
                ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
                status = statusOf(child);
            }
            if (!WIFSTOPPED(status)) {
                if (WEXITSTATUS(status) == notSetUp) {
                    QSKIP("This system does not let a process be traced");
                }
                QCOMPARE(WEXITSTATUS(status), saved);
                break;
            }
            kill(child, SIGKILL);
            statusOf(child);
            ++left[m_scratch.read("game.hmproj")];
        }
        qInfo("%d kills left the old project, and %d the new", left[m_old], left[m_new]);
        QVERIFY(left[m_old] > 0 && left[m_new] > 0);
        QCOMPARE(left.size(), 2);
    }
#endif
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(interrupted_save_test, QCoreApplication, InterruptedSaveTest)
#include "interrupted_save_test.moc"
