// What only the running game knows. It is declared for its types, and so that calling it is known to change no data.

using System;

namespace UnityEngine
{
    class Time
    {
        static float? m_FixedDeltaTime; // once code has set it
        static extern float StoredTimestep();
        public static float fixedDeltaTime { get => m_FixedDeltaTime ?? StoredTimestep(); set { m_FixedDeltaTime = value; } }
        public static extern float timeScale { get; set; }
        public static extern float time { get; }
        public static extern double timeAsDouble { get; }
        public static extern float deltaTime { get; }
        public static extern float smoothDeltaTime { get; }
        public static extern float fixedTime { get; }
        public static extern float unscaledTime { get; }
        public static extern float unscaledDeltaTime { get; }
        public static extern float fixedUnscaledDeltaTime { get; }
        public static extern float realtimeSinceStartup { get; }
        public static extern float timeSinceLevelLoad { get; }
        public static extern int frameCount { get; }
    }

    static class Random
    {
        public static extern float value { get; }
        public static extern Vector2 insideUnitCircle { get; }
        public static extern Vector3 insideUnitSphere { get; }
        public static extern Vector3 onUnitSphere { get; }
        public static extern Quaternion rotation { get; }
        public static extern Quaternion rotationUniform { get; }
        public static extern float Range(float minInclusive, float maxInclusive);
        public static extern int Range(int minInclusive, int maxExclusive);
        public static extern Color ColorHSV(params float[] limits);
        public static extern void InitState(int seed);
    }

    class Input
    {
        public static extern bool anyKey { get; }
        public static extern bool anyKeyDown { get; }
        public static extern Vector3 mousePosition { get; }
        public static extern Vector2 mouseScrollDelta { get; }
        public static extern Vector3 acceleration { get; }
        public static extern int touchCount { get; }
        public static extern Touch[] touches { get; }
        public static extern Touch GetTouch(int index);
        public static extern float GetAxis(string axisName);
        public static extern float GetAxisRaw(string axisName);
        public static extern bool GetButton(string buttonName);
        public static extern bool GetButtonDown(string buttonName);
        public static extern bool GetButtonUp(string buttonName);
        public static extern bool GetKey(KeyCode key);
        public static extern bool GetKeyDown(KeyCode key);
        public static extern bool GetKeyUp(KeyCode key);
        public static extern bool GetKey(string name);
        public static extern bool GetKeyDown(string name);
        public static extern bool GetKeyUp(string name);
        public static extern bool GetMouseButton(int button);
        public static extern bool GetMouseButtonDown(int button);
        public static extern bool GetMouseButtonUp(int button);
    }

    struct Touch
    {
        public extern Vector2 position { get; }
        public extern Vector2 deltaPosition { get; }
        public extern int fingerId { get; }
    }

    class PlayerPrefs
    {
        public static extern int GetInt(string key, int defaultValue = 0);
        public static extern float GetFloat(string key, float defaultValue = 0);
        public static extern string GetString(string key, string defaultValue = "");
        public static extern bool HasKey(string key);
        public static extern void SetInt(string key, int value);
        public static extern void SetFloat(string key, float value);
        public static extern void SetString(string key, string value);
        public static extern void DeleteKey(string key);
        public static extern void DeleteAll();
        public static extern void Save();
    }

    class Application
    {
        public static bool isPlaying => true;
        public static extern bool isEditor { get; }
        public static extern bool isFocused { get; }
        public static extern bool isMobilePlatform { get; }
        public static extern string dataPath { get; }
        public static extern string persistentDataPath { get; }
        public static extern string streamingAssetsPath { get; }
        public static extern string version { get; }
        public static extern int targetFrameRate { get; set; }
        public static extern void OpenURL(string url);
        public static extern void Quit(int exitCode = 0);
    }

    class Screen
    {
        public static extern int width { get; }
        public static extern int height { get; }
        public static extern float dpi { get; }
        public static extern bool fullScreen { get; set; }
    }

    class Cursor
    {
        public static extern bool visible { get; set; }
        public static extern CursorLockMode lockState { get; set; }
    }

    [Inert] class Debug
    {
        public static extern bool isDebugBuild { get; }
        public static extern void Log(object message, Object context = null);
        public static extern void LogWarning(object message, Object context = null);
        public static extern void LogError(object message, Object context = null);
        public static extern void LogAssertion(object message, Object context = null);
        public static extern void LogException(Exception exception, Object context = null);
        public static extern void LogFormat(params object[] formatAndArguments);
        public static extern void LogWarningFormat(params object[] formatAndArguments);
        public static extern void LogErrorFormat(params object[] formatAndArguments);
        public static extern void Assert(bool condition, object message = null, Object context = null);
        public static extern void DrawLine(Vector3 start, Vector3 end, Color color = default, float duration = 0, bool depthTest = true);
        public static extern void DrawRay(Vector3 start, Vector3 dir, Color color = default, float duration = 0, bool depthTest = true);
        public static extern void Break();
    }

    [Inert] class Gizmos { public static extern Color color { get; set; } }

    class YieldInstruction { }
    class Coroutine : YieldInstruction { }
    class AsyncOperation : YieldInstruction { public extern bool isDone { get; } public extern float progress { get; } }
    class WaitForEndOfFrame : YieldInstruction { }
    class WaitForFixedUpdate : YieldInstruction { }
    class WaitForSeconds : YieldInstruction
    {
        float m_Seconds;
        public WaitForSeconds(float seconds) { m_Seconds = seconds; }
    }

    abstract class CustomYieldInstruction { public virtual extern bool keepWaiting { get; } }
    class WaitUntil : CustomYieldInstruction { public WaitUntil(Func<bool> predicate) { } }
    class WaitWhile : CustomYieldInstruction { public WaitWhile(Func<bool> predicate) { } }
    class WaitForSecondsRealtime : CustomYieldInstruction
    {
        public float waitTime { get; set; }
        public WaitForSecondsRealtime(float time) { waitTime = time; }
    }
}

namespace UnityEngine.Assertions
{
    [Inert] static class Assert
    {
        public static extern void IsTrue(bool condition, string message = null);
        public static extern void IsFalse(bool condition, string message = null);
        public static extern void IsNull(object value, string message = null);
        public static extern void IsNotNull(object value, string message = null);
        public static extern void AreEqual(object expected, object actual, string message = null);
        public static extern void AreNotEqual(object expected, object actual, string message = null);
    }
}

namespace UnityEngine.SceneManagement
{
    struct Scene { public extern string name { get; } public extern int buildIndex { get; } }

    class SceneManager
    {
        public static extern Scene GetActiveScene();
        public static extern void LoadScene(string sceneName, LoadSceneMode mode = 0);
        public static extern void LoadScene(int sceneBuildIndex, LoadSceneMode mode = 0);
        public static extern AsyncOperation LoadSceneAsync(string sceneName, LoadSceneMode mode = 0);
        public static extern AsyncOperation LoadSceneAsync(int sceneBuildIndex, LoadSceneMode mode = 0);
    }
}
