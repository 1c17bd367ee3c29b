#include "editing/document/job.hpp"

#include <QCoreApplication>
#include <QThread>

namespace hitmask::app {

void Job::drop() {
    m_waiting = nullptr;
    if (m_running) {
        m_running->cancel();
    }
}

void Job::cancel() {
    if (isBusy()) {
        drop();
        emit busyChanged();
    }
}

void Job::enqueue(Task task) {
    drop();
    m_waiting = std::move(task);
    if (!m_running) {
        launch();
    }
    emit busyChanged();
}

void Job::launch() {
    const Progress progress = m_running.emplace();
    const auto delivery = std::make_shared<Delivery>();
    // Not in Qt's pool: painting waits for that pool, so long work there would stall the window.
    QThread* thread =
        QThread::create([task = std::exchange(m_waiting, nullptr), progress, delivery]() mutable {
            // What the work owns goes here too, where letting go of a huge picture holds nobody up.
            static_cast<void>(attempt({}, [&] { *delivery = std::exchange(task, nullptr)(progress); }));
        });
    thread->setParent(QCoreApplication::instance());
    connect(thread, &QThread::finished, this,
            [this, delivery] { finish(std::exchange(*delivery, nullptr)); });
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

void Job::finish(const Delivery& delivery) {
    const bool isWanted = !std::exchange(m_running, std::nullopt)->isCancelled();
    if (m_waiting) {
        launch();
    } else if (isWanted && delivery) {
        delivery();
    }
    emit busyChanged();
}

bool hasUnfinishedWork() {
    return std::ranges::any_of(QCoreApplication::instance()->findChildren<QThread*>(), &QThread::isRunning);
}

} // namespace hitmask::app
