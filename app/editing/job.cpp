#include "editing/job.hpp"

#include <QtConcurrentRun>

namespace hitmask::app {

Job::Job(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::finish);
}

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
    emit busyChanged();
}

void Job::launch() {
    m_progress = std::make_shared<Progress>();
    m_watcher.setFuture(QtConcurrent::run([task = std::exchange(m_waiting, nullptr), progress = m_progress] {
        try {
            return task(*progress);
        } catch (const std::bad_alloc&) {
            return Delivery();
        }
    }));
}

void Job::finish() {
    const bool isWanted = !std::exchange(m_progress, nullptr)->isCancelled;
    const Delivery delivery = m_watcher.future().takeResult();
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
