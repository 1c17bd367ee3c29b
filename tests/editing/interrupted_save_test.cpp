#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "editing/document.hpp"
#include "formats/project/project_file.hpp"
#include "model/masks/painting.hpp"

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
    enum ChildStatus { saved, refusedAndIntact, refusedAndHarmed, notSetUp };

    pid_t startSaving(const std::function<bool()>& prepare) {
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
        const Project before = m_document.project();
        const Failure failure = m_document.save(m_path);
        const bool isIntact = m_document.isModified() && m_document.project() == before;
        _exit(!failure ? saved : isIntact && failure->file == m_path ? refusedAndIntact : refusedAndHarmed);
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

    void expectRefusal(const std::function<bool()>& prepare) {
        const int status = statusOf(startSaving(prepare));
        QVERIFY(WIFEXITED(status));
        QCOMPARE(WEXITSTATUS(status), refusedAndIntact);
        QCOMPARE(m_scratch.read("game.hmproj"), m_old);
        QCOMPARE(QDir(m_scratch.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"art.png", "game.hmproj"}));
    }

    Scratch m_scratch;
    QString m_path = m_scratch.path("game.hmproj");
    Document m_document;
    QByteArray m_old;
    QByteArray m_new;

private slots:
    void initTestCase() {
        std::mt19937 random(1);
        const QStringList paths = {m_scratch.write("art.png", randomPicture(random, {256, 128}))};
        SourceLibrary library;
        Project project = emptyProject();
        QVERIFY(addSource(project, paths, *library.read(paths), {{Slicing::Kind::Grid}}, LayerId{0}));
        m_document.open(project, library, {});
        m_old = projectText(project, m_path);
        m_document.edit("Paint", [](Project& changed) {
            paintSheet(changed.sheets[0], LayerId{0}, Stencil::filled({0, 0, 256, 128}), Ink::Add);
        });
        m_new = projectText(m_document.project(), m_path);
    }

    void aFullDiskLeavesEverythingAsItWas() {
        for (const qsizetype room : {qsizetype{0}, m_new.size() / 2, m_new.size() - 1}) {
            expectRefusal(
                [&] { return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && limit(RLIMIT_FSIZE, room); });
        }
    }

    void aReadOnlyFolderLeavesEverythingAsItWas() {
        constexpr uid_t nobody = 65534;
        const QFile::Permissions usual = QFile::permissions(m_scratch.path());
        m_scratch.write("game.hmproj", m_old);
        QFile::setPermissions(m_path, QFile::permissions(m_path) | QFile::WriteOther);
        QFile::setPermissions(m_scratch.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        expectRefusal([] { return getuid() != 0 || setuid(nobody) == 0; });
        QFile::setPermissions(m_scratch.path(), usual);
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
