#include "editing/job.hpp"

#include <hitmask/hitmask.hpp>

#include <QCoreApplication>
#include <QThread>

namespace hitmask::app {

void Job::cancel() {
    m_waiting = nullptr;
    if (m_progress) {
        m_progress->isCancelled = true;
    }
}

void Job::enqueue(Task task) {
    cancel();
    m_waiting = std::move(task);
    if (!m_progress) {
        launch();
    }
    emit requested();
    emit busyChanged();
}

void Job::launch() {
    m_progress = std::make_shared<Progress>();
    const auto delivery = std::make_shared<Delivery>();
    // Not in Qt's pool: painting waits for that pool, so long work there would stall the window.
    QThread* thread =
        QThread::create([task = std::exchange(m_waiting, nullptr), progress = m_progress, delivery] {
            try {
                *delivery = task(*progress);
            } catch (const std::bad_alloc&) {
                *delivery = nullptr;
            } catch (const hitmask::Error&) {
                // With the arguments that the editor gives, the core refuses only what is too large.
                *delivery = nullptr;
            }
        });
    // The application waits for work that outlives its job.
    thread->setParent(QCoreApplication::instance());
    connect(thread, &QThread::finished, this,
            [this, delivery] { finish(std::exchange(*delivery, nullptr)); });
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

void Job::finish(const Delivery& delivery) {
    const bool isWanted = !std::exchange(m_progress, nullptr)->isCancelled;
    if (m_waiting) {
        launch();
    } else if (isWanted && delivery) {
        delivery();
    } else if (isWanted) {
        emit ranOutOfMemory();
    }
    emit busyChanged();
}

} // namespace hitmask::app
