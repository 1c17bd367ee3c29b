#include "ui/dialogs/waiting.hpp"

#include "ui/widgets/controls.hpp"

#include <QDialog>
#include <QEventLoop>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace hitmask::app {
namespace {

class WaitingDialog : public QDialog {
public:
    WaitingDialog(Job& job, QWidget* owner, const QString& title, Cancelling cancelling)
        : QDialog(owner), m_job(job), m_cancelling(cancelling) {
        setWindowTitle("Hitmask");
        setMinimumWidth(340);
        auto* bar = described(new QProgressBar, tr("Progress"), title);
        bar->setTextVisible(false);
        bar->setMaximum(0);
        auto* cancel =
            described(new QPushButton(tr("Cancel")), tr("Cancel"), tr("Stop, and change nothing (Esc)"));
        cancel->setEnabled(cancelling == Cancelling::Allowed);
        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(title));
        column->addWidget(bar);
        column->addLayout(rowOf({nullptr, cancel}));

        auto* ticks = new QTimer(this);
        connect(ticks, &QTimer::timeout, this, [bar, &job] {
            bar->setMaximum(job.percent() < 0 ? 0 : 100);
            bar->setValue(job.percent());
        });
        ticks->start(50);
        connect(cancel, &QPushButton::clicked, this, &WaitingDialog::reject);
        connect(&job, &Job::busyChanged, this, &QDialog::accept);
    }

    void reject() override {
        if (m_cancelling == Cancelling::Allowed) {
            m_job.cancel();
            QDialog::reject();
        }
    }

private:
    Job& m_job;
    Cancelling m_cancelling;
};

} // namespace

void waitFor(Job& job, QWidget* owner, const QString& title, Cancelling cancelling) {
    constexpr int patienceMilliseconds = 400;
    QEventLoop loop;
    QObject::connect(&job, &Job::busyChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMilliseconds, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isBusy()) {
        WaitingDialog(job, owner, title, cancelling).exec();
    }
}

} // namespace hitmask::app
