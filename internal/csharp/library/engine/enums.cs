// Engine enums that scripts commonly store. A number with no member here is exported as the number.

namespace UnityEngine
{
    enum KeyCode
    {
        None = 0, Backspace = 8, Tab, Clear = 12, Return, Pause = 19, Escape = 27, Space = 32, Exclaim, DoubleQuote, Hash,
        Dollar, Percent, Ampersand, Quote, LeftParen, RightParen, Asterisk, Plus, Comma, Minus, Period, Slash, Alpha0, Alpha1,
        Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, Colon, Semicolon, Less, Equals, Greater, Question, At,
        LeftBracket = 91, Backslash, RightBracket, Caret, Underscore, BackQuote, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O,
        P, Q, R, S, T, U, V, W, X, Y, Z, LeftCurlyBracket, Pipe, RightCurlyBracket, Tilde, Delete, Keypad0 = 256, Keypad1,
        Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, KeypadPeriod, KeypadDivide, KeypadMultiply,
        KeypadMinus, KeypadPlus, KeypadEnter, KeypadEquals, UpArrow, DownArrow, RightArrow, LeftArrow, Insert, Home, End,
        PageUp, PageDown, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, Numlock = 300, CapsLock,
        ScrollLock, RightShift, LeftShift, RightControl, LeftControl, RightAlt, LeftAlt, RightCommand, LeftCommand,
        LeftWindows, RightWindows, AltGr, Help = 315, Print, SysReq, Break, Menu, Mouse0 = 323, Mouse1, Mouse2, Mouse3,
        Mouse4, Mouse5, Mouse6, JoystickButton0, JoystickButton1, JoystickButton2, JoystickButton3, JoystickButton4,
        JoystickButton5, JoystickButton6, JoystickButton7, JoystickButton8, JoystickButton9, JoystickButton10,
        JoystickButton11, JoystickButton12, JoystickButton13, JoystickButton14, JoystickButton15, JoystickButton16,
        JoystickButton17, JoystickButton18, JoystickButton19
    }
    enum CameraClearFlags { Skybox = 1, SolidColor, Depth, Nothing }
    enum ForceMode { Force, Impulse, VelocityChange, Acceleration = 5 }
    enum ForceMode2D { Force, Impulse }
    enum Space { World, Self }
    enum RigidbodyType2D { Dynamic, Kinematic, Static }
    enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
    enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }
    enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
    enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    enum CapsuleDirection2D { Vertical, Horizontal }
    enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }
    enum LightType { Spot, Directional, Point, Rectangle, Disc }
    enum LightShadows { None, Hard, Soft }
    enum FogMode { Linear = 1, Exponential, ExponentialSquared }
    enum FilterMode { Point, Bilinear, Trilinear }
    enum TextureWrapMode { Repeat, Clamp, Mirror, MirrorOnce }
    enum WrapMode { Default = 0, Once = 1, Clamp = 1, Loop = 2, PingPong = 4, ClampForever = 8 }
    enum TextAnchor
    {
        UpperLeft, UpperCenter, UpperRight, MiddleLeft, MiddleCenter, MiddleRight, LowerLeft, LowerCenter, LowerRight
    }
    enum TextAlignment { Left, Center, Right }
    enum FontStyle { Normal, Bold, Italic, BoldAndItalic }
    enum CursorLockMode { None, Locked, Confined }
    enum CursorMode { Auto, ForceSoftware }
    enum RenderMode { ScreenSpaceOverlay, ScreenSpaceCamera, WorldSpace }
    enum AudioRolloffMode { Logarithmic, Linear, Custom }
    enum AnimatorUpdateMode { Normal, AnimatePhysics, UnscaledTime }
    enum AvatarIKGoal { LeftFoot, RightFoot, LeftHand, RightHand }
    enum LogType { Error, Assert, Warning, Log, Exception }
    enum FullScreenMode { ExclusiveFullScreen, FullScreenWindow, MaximizedWindow, Windowed }
    enum SendMessageOptions { RequireReceiver, DontRequireReceiver }
    enum ParticleSystemCurveMode { Constant, Curve, TwoCurves, TwoConstants }
    enum FindObjectsSortMode { None, InstanceID }
    enum FindObjectsInactive { Exclude, Include }
    enum HumanBodyBones
    {
        Hips, LeftUpperLeg, RightUpperLeg, LeftLowerLeg, RightLowerLeg, LeftFoot, RightFoot, Spine, Chest, Neck, Head,
        LeftShoulder, RightShoulder, LeftUpperArm, RightUpperArm, LeftLowerArm, RightLowerArm, LeftHand, RightHand, LeftToes,
        RightToes, LeftEye, RightEye, Jaw, LeftThumbProximal, LeftThumbIntermediate, LeftThumbDistal, LeftIndexProximal,
        LeftIndexIntermediate, LeftIndexDistal, LeftMiddleProximal, LeftMiddleIntermediate, LeftMiddleDistal,
        LeftRingProximal, LeftRingIntermediate, LeftRingDistal, LeftLittleProximal, LeftLittleIntermediate, LeftLittleDistal,
        RightThumbProximal, RightThumbIntermediate, RightThumbDistal, RightIndexProximal, RightIndexIntermediate,
        RightIndexDistal, RightMiddleProximal, RightMiddleIntermediate, RightMiddleDistal, RightRingProximal,
        RightRingIntermediate, RightRingDistal, RightLittleProximal, RightLittleIntermediate, RightLittleDistal, UpperChest,
        LastBone
    }
}

namespace UnityEngine.Rendering
{
    enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }
}

namespace UnityEngine.SceneManagement
{
    enum LoadSceneMode { Single, Additive }
}

namespace UnityEngine.AI
{
    enum ObstacleAvoidanceType
    {
        NoObstacleAvoidance, LowQualityObstacleAvoidance, MedQualityObstacleAvoidance, GoodQualityObstacleAvoidance,
        HighQualityObstacleAvoidance
    }
}
