// Queries are unknown. Their parameters have Unity's names, by which `passed` finds a range or a radius.

namespace UnityEngine
{
    class Physics
    {
        public const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0;
        static Vector3? m_Gravity; // once code has set it
        static extern Vector3 StoredGravity();
        public static Vector3 gravity { get => m_Gravity ?? StoredGravity(); set { m_Gravity = value; } }
        public static extern void IgnoreCollision(Collider collider1, Collider collider2, bool ignore = true);
        public static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true);

        public static extern bool Raycast(Ray ray, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern RaycastHit[] RaycastAll(Ray ray, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int RaycastNonAlloc(Ray ray, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool SphereCast(Ray ray, float radius, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern RaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool SphereCast(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool Linecast(Vector3 start, Vector3 end,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool CheckSphere(Vector3 position, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern Collider[] OverlapSphere(Vector3 position, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool CheckCapsule(Vector3 point0, Vector3 point1, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        public static extern int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
    }

    class Physics2D
    {
        public const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0;
        static Vector2? m_Gravity; // once code has set it
        static extern Vector2 StoredGravity();
        public static Vector2 gravity { get => m_Gravity ?? StoredGravity(); set { m_Gravity = value; } }
        public static extern void IgnoreCollision(Collider2D collider1, Collider2D collider2, bool ignore = true);
        public static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true);

        public static extern RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int RaycastNonAlloc(Vector2 origin, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D[] CircleCastAll(Vector2 origin, float radius, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int CircleCastNonAlloc(Vector2 origin, float radius, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D[] BoxCastAll(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int BoxCastNonAlloc(Vector2 origin, Vector2 size, float angle, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D Linecast(Vector2 start, Vector2 end,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern RaycastHit2D[] LinecastAll(Vector2 start, Vector2 end,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int LinecastNonAlloc(Vector2 start, Vector2 end, RaycastHit2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D OverlapPoint(Vector2 point,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D[] OverlapPointAll(Vector2 point,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int OverlapPointNonAlloc(Vector2 point, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D OverlapCircle(Vector2 point, float radius,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D[] OverlapCircleAll(Vector2 point, float radius,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int OverlapCircleNonAlloc(Vector2 point, float radius, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D OverlapBox(Vector2 point, Vector2 size, float angle,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int OverlapBoxNonAlloc(Vector2 point, Vector2 size, float angle, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D OverlapArea(Vector2 pointA, Vector2 pointB,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern Collider2D[] OverlapAreaAll(Vector2 pointA, Vector2 pointB,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        public static extern int OverlapAreaNonAlloc(Vector2 pointA, Vector2 pointB, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
    }

    struct RaycastHit
    {
        public extern Collider collider { get; }
        public extern Rigidbody rigidbody { get; }
        public extern Transform transform { get; }
        public extern Vector3 point { get; }
        public extern Vector3 normal { get; }
        public extern float distance { get; }
    }

    struct RaycastHit2D
    {
        public extern Collider2D collider { get; }
        public extern Rigidbody2D rigidbody { get; }
        public extern Transform transform { get; }
        public extern Vector2 point { get; }
        public extern Vector2 normal { get; }
        public extern float distance { get; }
        public static extern implicit operator bool(RaycastHit2D hit);
    }

    struct ContactPoint
    {
        public extern Vector3 point { get; }
        public extern Vector3 normal { get; }
    }

    struct ContactPoint2D
    {
        public extern Vector2 point { get; }
        public extern Vector2 normal { get; }
    }

    class Collision
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern Collider collider { get; }
        public extern Rigidbody rigidbody { get; }
        public extern Vector3 relativeVelocity { get; }
        public extern Vector3 impulse { get; }
        public extern ContactPoint[] contacts { get; }
        public extern ContactPoint GetContact(int index);
    }

    class Collision2D
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern Collider2D collider { get; }
        public extern Collider2D otherCollider { get; }
        public extern Rigidbody2D rigidbody { get; }
        public extern Vector2 relativeVelocity { get; }
        public extern ContactPoint2D[] contacts { get; }
        public extern ContactPoint2D GetContact(int index);
    }
}
